package app;

import dev.tuplesmith.annotations.StreamSchema;
import events.Word;

@StreamSchema
public interface WordCount extends Word {
  long count();
}
