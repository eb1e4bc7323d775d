package events;

import dev.tuplesmith.annotations.StreamSchema;

@StreamSchema
public interface Word {
  String word();

  @Nullable String language();
}
