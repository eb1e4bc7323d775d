package dev.tuplesmith.internal.codec.classes;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.type.Kind;
import java.lang.invoke.MethodHandle;

/**
 * Writes and reads a field that holds users' classes, as its codec would. The JIT takes the fields
 * of a record in a constant for constants. So it compiles the classes that the field has met as
 * part of the field's owner, with no look-up.
 *
 * @param <T> the type of the field
 */
public record ClassField<T>(Class<?> type, MethodHandle writer, MethodHandle reader) {

  public static <T> ClassField<T> of(Codec<T> codec) {
    KnownCases cases = new KnownCases(codec);
    return new ClassField<>(
        codec.javaType(), cases.writer.dynamicInvoker(), cases.reader.dynamicInvoker());
  }

  /** An {@code Object} mostly holds the JDK's own classes. */
  static boolean suits(Codec<?> codec) {
    return codec instanceof ClassCodec
        || (codec.kind() == Kind.OPEN && codec.javaType() != Object.class);
  }

  public void write(WireWriter out, T value) {
    try {
      writer.invokeExact(out, (Object) value);
    } catch (Throwable e) {
      throw FieldCoding.unchecked(e, type);
    }
  }

  @SuppressWarnings("unchecked") // The codec reads a T.
  public T read(WireReader in) {
    try {
      return (T) (Object) reader.invokeExact(in);
    } catch (Throwable e) {
      throw FieldCoding.unchecked(e, type);
    }
  }
}
