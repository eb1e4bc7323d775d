package dev.tuplesmith.internal.graph;

import dev.tuplesmith.Schema;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.component.Input;
import org.apache.storm.tuple.Fields;
import org.jspecify.annotations.Nullable;

/**
 * A bolt's subscription to a stream that exists.
 *
 * @param schema null if the stream is untyped
 * @param given the schema that the wiring gives it, if it is untyped. Workers do not know that
 */
public record Subscription(
    String bolt,
    String source,
    String stream,
    Fields fields,
    boolean direct,
    @Nullable Schema<?> schema,
    @Nullable Schema<?> given,
    Partitioning grouping) {

  public Place place() {
    return new Place(bolt, source, stream, null);
  }

  /** The type of one of the stream's fields, or null if the stream is untyped. */
  public @Nullable Codec<?> typeOf(String field) {
    if (schema != null) {
      return schema.codec().fields().get(fields.fieldIndex(field)).codec();
    }
    return given == null || !given.fields().contains(field)
        ? null
        : given.key(field).field().codec();
  }

  public Input toInput() {
    return new Input(source, stream, fields, () -> schema);
  }

  public boolean isStormsOwn() {
    return toInput().isStormsOwn();
  }
}
