package dev.tuplesmith.internal.codec.avro;

import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.json.tree.JsonSource;
import org.jspecify.annotations.Nullable;

/** One type of an Avro schema. Each value takes a byte at least, as a frame's counts assume. */
interface AvroNode {
  void write(WireWriter out, @Nullable Object value);

  @Nullable Object read(WireReader in);

  int hash(@Nullable Object value);

  @Nullable Object json(@Nullable Object value);

  @Nullable Object fromJson(@Nullable Object json, JsonSource source);

  static <T> T as(Class<T> type, @Nullable Object value) {
    if (value == null || !type.isInstance(value)) {
      throw Misfits.expected(type.getSimpleName(), value);
    }
    return type.cast(value);
  }
}
