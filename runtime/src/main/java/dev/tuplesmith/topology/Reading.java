package dev.tuplesmith.topology;

import dev.tuplesmith.Schema;
import org.jspecify.annotations.Nullable;

/** A bolt's word that it reads some inputs as a schema. A null source or stream means any. */
record Reading(Schema<?> schema, @Nullable String source, @Nullable String stream) {
  static Reading of(Handler<?> handler) {
    return new Reading(handler.schema(), handler.component(), handler.streamId());
  }

  /** Storm's own streams are read only where they are named. */
  boolean covers(Subscription input) {
    return (source == null || source.equals(input.source()))
        && (stream == null ? !input.isStormsOwn() : stream.equals(input.stream()));
  }

  int narrowness() {
    return (source == null ? 0 : 1) + (stream == null ? 0 : 1);
  }

  @Override
  public String toString() {
    return schema
        + (source == null ? "" : " from '" + source + "'")
        + (stream == null ? "" : " on stream '" + stream + "'");
  }
}
