package dev.tuplesmith.samples.wordcount;

import dev.tuplesmith.annotations.StreamSchema;

/** How often a word has been seen so far. */
@StreamSchema
public interface WordCount {
  /** The word. */
  String word();

  /** Its running total. */
  long count();
}
