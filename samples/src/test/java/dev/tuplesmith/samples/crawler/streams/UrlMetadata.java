package dev.tuplesmith.samples.crawler.streams;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.samples.crawler.Metadata;

/**
 * A tuple on stream 'default' of 'frontier'.
 *
 * <p>The survey saw only 5 of these, so a null or another class may yet come.
 */
@StreamSchema
public interface UrlMetadata {
  String url();

  Metadata metadata();
}
