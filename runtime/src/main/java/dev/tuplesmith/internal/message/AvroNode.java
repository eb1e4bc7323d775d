package dev.tuplesmith.internal.message;

import dev.tuplesmith.internal.json.tree.JsonSource;
import dev.tuplesmith.internal.value.Misfits;
import dev.tuplesmith.wire.WireReader;
import dev.tuplesmith.wire.WireWriter;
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
