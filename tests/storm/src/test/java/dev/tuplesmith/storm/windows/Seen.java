package dev.tuplesmith.storm.windows;

import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;

/** What one call of a window's handler got. */
@StreamSchema
record Seen(long end, List<Event> events) {}
