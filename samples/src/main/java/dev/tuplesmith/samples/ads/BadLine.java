package dev.tuplesmith.samples.ads;

import dev.tuplesmith.TypedStream;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.jackson.DeadLetter;
import dev.tuplesmith.samples.common.LineTuple;

/** A line that could not be used, by its number, and why. */
@StreamSchema
record BadLine(long line, String cause) {
  static BadLine of(DeadLetter letter) {
    return new BadLine(
        Long.parseLong(letter.origin().get(LineTuple.Keys.NUMBER.name())), letter.cause());
  }

  static TypedStream<BadLine> stream() {
    return BadLineTuple.SCHEMA.stream("errors");
  }
}
