package app;

import dev.tuplesmith.annotations.StreamSchema;
import events.Nullable;

@StreamSchema
public interface Drawing {
  Shape shape();

  @Nullable String title();
}
