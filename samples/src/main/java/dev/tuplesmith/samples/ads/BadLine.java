package dev.tuplesmith.samples.ads;

import dev.tuplesmith.TypedStream;
import dev.tuplesmith.annotations.StreamSchema;

/** A line that could not be used, by its number, and why. */
@StreamSchema
record BadLine(long line, String cause) {
  static TypedStream<BadLine> stream() {
    return BadLineTuple.SCHEMA.stream("errors");
  }
}
