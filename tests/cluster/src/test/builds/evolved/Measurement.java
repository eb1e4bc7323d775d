package sensors;

import dev.tuplesmith.annotations.StreamField;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.Optional;

/**
 * Reading, under another class name. Fields are reordered, renamed, widened, removed and added,
 * also in the nested record, and the enum's constants have moved.
 */
@StreamSchema(name = "sensors.Reading", removed = "debug")
record Measurement(
    String owner,
    @StreamField(aliases = "sensor") String device,
    long id,
    Place place,
    Unit unit,
    Optional<Integer> battery) {
  record Place(long floor, Optional<String> wing, String room) {}

  enum Unit {
    PASCAL,
    PERCENT,
    CELSIUS
  }
}
