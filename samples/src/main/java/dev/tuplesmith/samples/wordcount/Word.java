package dev.tuplesmith.samples.wordcount;

import dev.tuplesmith.annotations.StreamSchema;

/** A word of the text, in lower case. */
@StreamSchema
public interface Word {
  /** The word. */
  String word();
}
