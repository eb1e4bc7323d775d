package dev.tuplesmith.topology;

import dev.tuplesmith.Schema;
import dev.tuplesmith.wire.Codec;
import org.apache.storm.tuple.Fields;
import org.jspecify.annotations.Nullable;

/**
 * A bolt's subscription to a stream that exists.
 *
 * @param schema null if the stream is untyped
 */
record Subscription(
    String bolt,
    String source,
    String stream,
    Fields fields,
    boolean direct,
    @Nullable Schema<?> schema,
    Partitioning grouping) {

  Place place() {
    return new Place(bolt, source, stream, null);
  }

  /** The type of one of the stream's fields, or null if the stream is untyped. */
  @Nullable Codec<?> typeOf(String field) {
    return schema == null ? null : schema.codec().fields().get(fields.fieldIndex(field)).codec();
  }

  Routing.Input toInput() {
    return new Routing.Input(source, stream, fields, () -> schema);
  }

  boolean isStormsOwn() {
    return toInput().isStormsOwn();
  }
}
