package dev.tuplesmith.topology;

import dev.tuplesmith.Key;
import org.apache.storm.windowing.TimestampExtractor;

/** Event time for Storm's windowed bolts. */
public final class Timestamps {
  private Timestamps() {}

  /**
   * An extractor for {@code withTimestampExtractor}. The field is a {@code long} of epoch
   * milliseconds, an {@code Instant}, a {@code Date}, an {@code OffsetDateTime} or a {@code
   * ZonedDateTime}.
   *
   * <p>A tuple that does not fit the key's schema is logged as an error and counts as late, so the
   * window holds only tuples that can be read. Storm sends late tuples to the bolt's late-tuple
   * stream if it has one, and acks them.
   *
   * @throws IllegalArgumentException if the field has another type, or may be null
   */
  public static TimestampExtractor of(Key<?> field) {
    return new KeyTimestamp<>(field);
  }
}
