package dev.tuplesmith.samples.crawler.streams;

import dev.tuplesmith.annotations.StreamSchema;

/**
 * A tuple on stream 'end' of 'seed'.
 *
 * <p>The survey saw only 1 of these, so a null or another class may yet come.
 */
@StreamSchema
public interface End {
  boolean complete();
}
