package sensors;

import dev.tuplesmith.annotations.StreamSchema;

@StreamSchema
record Reading(int id, String sensor, String owner, String debug, Unit unit, Place place) {}
