package dev.tuplesmith.internal.codec.classes;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.shared.SharedCodec;
import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads an {@code ArrayList} as part of the class that holds it. The JIT takes a
 * record's fields for constants, and so compiles the elements into the loop.
 *
 * @param writer writes one element
 * @param reader reads one
 * @param codec takes every other class of list
 */
record ListField(MethodHandle writer, MethodHandle reader, Codec<@Nullable Object> codec) {

  @SuppressWarnings("NullAway") // It does not see that the codec's type argument is nullable.
  void write(WireWriter out, @Nullable Object value) throws Throwable {
    if (value == null || value.getClass() != ArrayList.class) {
      codec.write(out, value);
      return;
    }
    ArrayList<?> list = (ArrayList<?>) value;
    int count = list.size();
    out.writeByte(SharedCodec.ARRAY_LIST);
    out.writeUnsigned(count);
    for (int i = 0; i < count; i++) {
      writer.invokeExact(out, (Object) list.get(i));
    }
  }

  @Nullable Object read(WireReader in) throws Throwable {
    if (!in.skipIf(SharedCodec.ARRAY_LIST)) {
      return codec.read(in);
    }
    int count = in.readCount();
    List<@Nullable Object> list = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      list.add((Object) reader.invokeExact(in));
    }
    return list;
  }
}
