package dev.tuplesmith.samples.crawler.streams;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.samples.crawler.Metadata;

/**
 * A tuple on stream 'default' of 'fetch'.
 *
 * <p>The survey saw only 4 of these, so a null or another class may yet come.
 */
@StreamSchema
public interface FetchOutput {
  String url();

  byte[] content();

  Metadata metadata();
}
