package dev.tuplesmith.internal.component;

import dev.tuplesmith.Key;

/** The extractor behind {@code Timestamps.of}, as the check finds it in a topology. */
public interface KeyedTimestamp {
  /** The field that holds the time. */
  Key<?> key();
}
