package dev.tuplesmith.internal.codec.classes;

import static java.lang.invoke.MethodType.methodType;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Slot;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.type.Kind;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Method handles that write and read one field's value. The JIT compiles a composed handle as one
 * method in which each codec is a constant, much as if the code had been generated.
 */
final class FieldCoding {
  private static final MethodHandles.Lookup LOOKUP = MethodHandles.lookup();

  /** The types that a writer and a reader have methods for. */
  private static final Map<Class<?>, String> DIRECT =
      Map.of(
          boolean.class, "Boolean",
          byte.class, "Byte",
          short.class, "Short",
          char.class, "Char",
          int.class, "Int",
          long.class, "Long",
          float.class, "Float",
          double.class, "Double",
          String.class, "String");

  private FieldCoding() {}

  /** A handle of the type {@code (WireWriter, held) void}. */
  static MethodHandle writer(Codec<?> codec, Class<?> held) throws ReflectiveOperationException {
    MethodType type = methodType(void.class, WireWriter.class, held);
    if (codec.isNullable()) {
      MethodHandle isPresent =
          LOOKUP.findVirtual(
              WireWriter.class, "writePresence", methodType(boolean.class, Object.class));
      return MethodHandles.guardWithTest(
          isPresent.asType(type.changeReturnType(boolean.class)),
          writer(codec.parts().get(0), held),
          MethodHandles.empty(type));
    }
    Class<?> direct = directType(codec);
    if (direct != null) {
      return LOOKUP
          .findVirtual(
              WireWriter.class, "write" + DIRECT.get(direct), methodType(void.class, direct))
          .asType(type.changeParameterType(1, held.isPrimitive() ? held : codec.javaType()))
          .asType(type);
    }
    MethodHandle write =
        LOOKUP
            .findVirtual(
                Codec.class, "write", methodType(void.class, WireWriter.class, Object.class))
            .bindTo(codec);
    if (!codec.checksAsItWrites()) {
      MethodHandle accept =
          LOOKUP
              .findVirtual(Codec.class, "acceptWatched", methodType(Object.class, Object.class))
              .bindTo(codec);
      write = MethodHandles.filterArguments(write, 1, accept);
    }
    return write.asType(type);
  }

  /** A handle of the type {@code (WireReader) held}. */
  static MethodHandle reader(Codec<?> codec, Class<?> held) throws ReflectiveOperationException {
    MethodType type = methodType(held, WireReader.class);
    if (codec.isNullable()) {
      return MethodHandles.guardWithTest(
          LOOKUP.findVirtual(WireReader.class, "readBoolean", methodType(boolean.class)),
          reader(codec.parts().get(0), held),
          MethodHandles.empty(type));
    }
    Slot slot = new Slot(codec);
    if (slot.mayHoldRecords()) {
      return LOOKUP.bind(slot, "read", methodType(Object.class, WireReader.class)).asType(type);
    }
    Class<?> direct = directType(codec);
    MethodHandle read =
        direct != null
            ? LOOKUP.findVirtual(WireReader.class, "read" + DIRECT.get(direct), methodType(direct))
            : LOOKUP
                .findVirtual(Codec.class, "read", methodType(Object.class, WireReader.class))
                .bindTo(codec);
    return read.asType(type);
  }

  /** Runs the handles, which are of this type, one after the other. */
  static MethodHandle inTurn(MethodType type, List<MethodHandle> steps) {
    if (steps.size() <= 1) {
      return steps.isEmpty() ? MethodHandles.empty(type) : steps.get(0);
    }
    // Halves keep the nesting, and so the stack and the JIT's depth of inlining, small.
    int half = steps.size() / 2;
    return MethodHandles.foldArguments(
        inTurn(type, steps.subList(half, steps.size())), inTurn(type, steps.subList(0, half)));
  }

  private static @Nullable Class<?> directType(Codec<?> codec) {
    Class<?> unboxed = methodType(codec.javaType()).unwrap().returnType();
    return codec.kind() == Kind.SCALAR && DIRECT.containsKey(unboxed) ? unboxed : null;
  }
}
