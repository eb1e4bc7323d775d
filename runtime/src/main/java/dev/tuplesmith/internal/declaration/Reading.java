package dev.tuplesmith.internal.declaration;

import dev.tuplesmith.Schema;
import org.jspecify.annotations.Nullable;

/** A bolt's word that it reads some inputs as a schema. A null source or stream means any. */
public record Reading(Schema<?> schema, @Nullable String source, @Nullable String stream) {
  /** Storm's own streams are read only where they are named. */
  public boolean covers(Input input) {
    return (source == null || source.equals(input.component()))
        && (stream == null ? !input.isStormsOwn() : stream.equals(input.streamId()));
  }

  public int narrowness() {
    return (source == null ? 0 : 1) + (stream == null ? 0 : 1);
  }

  /** In the words of a handler's {@code fromComponent}. */
  public String asHandler() {
    return describe("component ");
  }

  @Override
  public String toString() {
    return describe("");
  }

  private String describe(String kindOfSource) {
    return schema
        + (source == null ? "" : " from " + kindOfSource + "'" + source + "'")
        + (stream == null ? "" : " on stream '" + stream + "'");
  }
}
