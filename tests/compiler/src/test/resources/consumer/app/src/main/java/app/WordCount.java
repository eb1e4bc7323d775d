package app;

import dev.tuplesmith.annotations.StreamSchema;
import events.Word;

@StreamSchema(order = {"word", "language", "count"})
public interface WordCount extends Word {
  long count();
}
