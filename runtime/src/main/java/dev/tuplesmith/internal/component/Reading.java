package dev.tuplesmith.internal.component;

import dev.tuplesmith.Schema;
import dev.tuplesmith.internal.codec.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A bolt's word that it reads some inputs as a schema. A null source or stream means any. */
public record Reading(Schema<?> schema, @Nullable String source, @Nullable String stream) {
  /** Storm's own streams are read only where they are named. */
  public boolean covers(Input input) {
    return admits(input) && (stream != null || !input.isStormsOwn());
  }

  /** Whether it names no other source or stream than the input's. */
  public boolean admits(Input input) {
    return (source == null || source.equals(input.component()))
        && (stream == null || stream.equals(input.streamId()));
  }

  /** Whether the input has all the schema's required fields. */
  public boolean fits(Input input) {
    return missing(input).isEmpty();
  }

  /** The schema's required fields that the input lacks. */
  public List<String> missing(Input input) {
    return schema.codec().fields().stream()
        .filter(field -> !field.isOptional() && !input.fields().contains(field.name()))
        .map(Field::name)
        .toList();
  }

  int narrowness() {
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
