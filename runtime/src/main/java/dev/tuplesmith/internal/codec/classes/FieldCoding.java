package dev.tuplesmith.internal.codec.classes;

import static java.lang.invoke.MethodType.methodType;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Slot;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.builtin.Scalars;
import dev.tuplesmith.internal.codec.shared.SharedCollectionCodec;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.type.Kind;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Method handles that write and read one field's value. The JIT compiles a composed handle as one
 * method in which each codec is a constant, much as if the code had been generated.
 *
 * @param writer of the type {@code (WireWriter, held) void}
 * @param reader of the type {@code (WireReader) held}
 */
record FieldCoding(MethodHandle writer, MethodHandle reader) {
  static final MethodType WRITE = methodType(void.class, WireWriter.class, Object.class);
  static final MethodType READ = methodType(Object.class, WireReader.class);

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

  /** Takes the field's type, and the class that it is declared with. */
  static FieldCoding of(Codec<?> codec, Class<?> held) throws ReflectiveOperationException {
    if (codec.isNullable() && codec.present().equals(Scalars.of(String.class))) {
      return direct("NullableString", String.class).as(held);
    }
    FieldCoding present = ofPresent(codec.present(), held).as(held);
    return codec.isNullable() ? present.orNull() : present;
  }

  private FieldCoding as(Class<?> held) {
    return new FieldCoding(
        writer.asType(WRITE.changeParameterType(1, held)),
        reader.asType(READ.changeReturnType(held)));
  }

  private FieldCoding orNull() throws ReflectiveOperationException {
    MethodHandle isPresent =
        LOOKUP.findVirtual(
            WireWriter.class, "writePresence", methodType(boolean.class, Object.class));
    return new FieldCoding(
        MethodHandles.guardWithTest(
            isPresent.asType(writer.type().changeReturnType(boolean.class)),
            writer,
            MethodHandles.empty(writer.type())),
        MethodHandles.guardWithTest(
            LOOKUP.findVirtual(WireReader.class, "readBoolean", methodType(boolean.class)),
            reader,
            MethodHandles.empty(reader.type())));
  }

  private static FieldCoding direct(String name, Class<?> type)
      throws ReflectiveOperationException {
    return new FieldCoding(
        LOOKUP.findVirtual(WireWriter.class, "write" + name, methodType(void.class, type)),
        LOOKUP.findVirtual(WireReader.class, "read" + name, methodType(type)));
  }

  private static FieldCoding ofPresent(Codec<?> codec, Class<?> held)
      throws ReflectiveOperationException {
    Class<?> unboxed = methodType(codec.javaType()).unwrap().returnType();
    if (codec.kind() == Kind.SCALAR && DIRECT.containsKey(unboxed)) {
      // Without the cast to its own box, a handle would take an Integer for a long.
      return direct(DIRECT.get(unboxed), unboxed).as(held.isPrimitive() ? held : codec.javaType());
    }
    if (ClassField.suits(codec)) {
      ClassField<?> field = ClassField.of(codec);
      return new FieldCoding(field.writer(), field.reader());
    } else if (codec instanceof SharedCollectionCodec && codec.admits(ArrayList.class)) {
      FieldCoding element = of(codec.parts().get(0), Object.class);
      return boundTo(new ListField(element.writer, element.reader, codec.erased()));
    }
    MethodHandle writer = LOOKUP.findVirtual(Codec.class, "write", WRITE).bindTo(codec);
    // A field of an enum's own type holds nothing else.
    if (!codec.checksAsItWrites() && !(codec.kind() == Kind.ENUM && held == codec.javaType())) {
      MethodHandle accept =
          LOOKUP
              .findVirtual(Codec.class, "acceptWatched", methodType(Object.class, Object.class))
              .bindTo(codec);
      writer = MethodHandles.filterArguments(writer, 1, accept);
    }
    Slot slot = new Slot(codec);
    return new FieldCoding(
        writer,
        slot.mayHoldRecords()
            ? LOOKUP.bind(slot, "read", READ)
            : LOOKUP.findVirtual(Codec.class, "read", READ).bindTo(codec));
  }

  /** Calls this object's {@code write} and {@code read}. */
  static FieldCoding boundTo(Object coder) throws ReflectiveOperationException {
    return new FieldCoding(LOOKUP.bind(coder, "write", WRITE), LOOKUP.bind(coder, "read", READ));
  }

  /** What to throw for a handle's failure. Only a constructor has checked exceptions. */
  static RuntimeException unchecked(Throwable failure, Class<?> type) {
    if (failure instanceof Error error) {
      throw error;
    }
    return failure instanceof RuntimeException thrown
        ? thrown
        : Misfits.failed("the constructor of " + type.getSimpleName() + " failed", failure);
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
}
