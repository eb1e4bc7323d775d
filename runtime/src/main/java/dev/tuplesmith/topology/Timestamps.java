package dev.tuplesmith.topology;

import dev.tuplesmith.Key;
import dev.tuplesmith.internal.component.window.KeyTimestamp;
import org.apache.storm.windowing.TimestampExtractor;

/** Event time for Storm's windowed bolts. */
public final class Timestamps {
  private Timestamps() {}

  /**
   * An extractor for {@code withTimestampExtractor}. The field is a {@code long} of epoch
   * milliseconds, an {@code Instant}, a {@code Date}, an {@code OffsetDateTime} or a {@code
   * ZonedDateTime}.
   *
   * <p>A tuple counts as late, and is reported among the bolt's errors in Storm, if it has no
   * usable timestamp or does not fit a schema that the bolt {@code reads}. If the bolt names none,
   * the key's schema stands in, but its other fields may be null or missing. Storm sends late
   * tuples to the bolt's late-tuple stream if it has one, and acks them.
   *
   * @throws IllegalArgumentException if the field has another type, or may be null
   */
  public static TimestampExtractor of(Key<?> field) {
    return new KeyTimestamp<>(field);
  }
}
