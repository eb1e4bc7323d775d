package dev.tuplesmith.samples.crawler.streams;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.samples.crawler.Metadata;
import dev.tuplesmith.samples.crawler.Status;

/**
 * A tuple on stream 'status' of 'fetch', 'parse', 'seed'.
 *
 * <p>The survey saw only 15 of these, so a null or another class may yet come.
 */
@StreamSchema
public interface StatusEvent {
  String url();

  Metadata metadata();

  Status status();
}
