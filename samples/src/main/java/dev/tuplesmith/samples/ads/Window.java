package dev.tuplesmith.samples.ads;

import java.time.Instant;

/** A span of event time, from its start up to but without its end. */
record Window(Instant start, Instant end) {
  private static final long LENGTH_MILLIS = 10_000;

  static Window around(Instant time) {
    long start = Math.floorDiv(time.toEpochMilli(), LENGTH_MILLIS) * LENGTH_MILLIS;
    return new Window(Instant.ofEpochMilli(start), Instant.ofEpochMilli(start + LENGTH_MILLIS));
  }
}
