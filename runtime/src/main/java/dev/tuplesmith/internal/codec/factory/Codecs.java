package dev.tuplesmith.internal.codec.factory;

import com.esotericsoftware.kryo.Serializer;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.codec.avro.AvroCodec;
import dev.tuplesmith.internal.codec.builtin.AdaptedCodec;
import dev.tuplesmith.internal.codec.builtin.ArrayCodec;
import dev.tuplesmith.internal.codec.builtin.BuiltIns;
import dev.tuplesmith.internal.codec.builtin.EnumCodec;
import dev.tuplesmith.internal.codec.builtin.ListCodec;
import dev.tuplesmith.internal.codec.builtin.MapCodec;
import dev.tuplesmith.internal.codec.builtin.NullableCodec;
import dev.tuplesmith.internal.codec.builtin.PrimitiveArrayCodec;
import dev.tuplesmith.internal.codec.builtin.Scalars;
import dev.tuplesmith.internal.codec.builtin.SealedCodec;
import dev.tuplesmith.internal.codec.builtin.SetCodec;
import dev.tuplesmith.internal.codec.classes.ClassCodec;
import dev.tuplesmith.internal.codec.opaque.OpaqueCodec;
import dev.tuplesmith.internal.codec.open.OpenCodec;
import dev.tuplesmith.internal.codec.protobuf.ProtobufCodec;
import dev.tuplesmith.internal.codec.shared.SharedCollectionCodec;
import dev.tuplesmith.internal.codec.shared.SharedMapCodec;
import dev.tuplesmith.internal.codec.thrift.ThriftCodec;
import dev.tuplesmith.wire.WireFormatException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The codecs of all field types but records and schema interfaces, which are generated. */
public final class Codecs {
  private Codecs() {}

  /**
   * The codec of a primitive's box, {@link String}, {@link BigDecimal}, {@link BigInteger}, {@code
   * UUID}, {@code Date} or a {@code java.time} value type.
   */
  public static <T> Codec<T> scalar(Class<T> type) {
    return Scalars.of(type);
  }

  /** The codec of a value that may be null. */
  public static <T> Codec<@Nullable T> nullable(Codec<T> present) {
    return new NullableCodec<>(present);
  }

  /** The codec of a list. */
  public static <L extends List<?>> Codec<L> list(Codec<?> element) {
    return as(new ListCodec(element));
  }

  /** The codec of a set. */
  public static <S extends Set<?>> Codec<S> set(Codec<?> element) {
    return as(new SetCodec(element));
  }

  /** The codec of a map. */
  public static <M extends Map<?, ?>> Codec<M> map(Codec<?> key, Codec<?> value) {
    return as(new MapCodec(key, value));
  }

  /** The codec of an array of objects. */
  public static <A> Codec<A> array(Codec<?> element) {
    return as(new ArrayCodec(element.javaType().arrayType(), element));
  }

  /** The codec of an array of primitives. */
  public static <A> Codec<A> primitiveArray(Class<A> type) {
    return as(new PrimitiveArrayCodec(type));
  }

  /**
   * The codec of an enum.
   *
   * @param constants the names seen at compile time in their wire order, separated by spaces
   */
  public static <E extends Enum<E>> Codec<E> enumeration(Class<E> type, String... constants) {
    return new EnumCodec<>(type, constants);
  }

  /**
   * The codec of a sealed interface, from the names and codecs of its cases in their wire order.
   */
  public static <T> Codec<T> sealed(Class<?> type, List<String> names, List<Codec<?>> cases) {
    return as(new SealedCodec(type, names, cases));
  }

  /** The codec of a Thrift struct or union. Only this one needs {@code libthrift}. */
  public static <T> Codec<T> thrift(Class<T> type) {
    return as(ThriftCodec.of(type));
  }

  /** The codec of a protobuf message. Only this one needs protobuf. */
  public static <T> Codec<T> protobuf(Class<T> type) {
    return as(ProtobufCodec.of(type));
  }

  /** The codec of a record or a fixed that Avro generated. Only this one needs Avro. */
  public static <T> Codec<T> avro(Class<T> type) {
    return as(AvroCodec.of(type));
  }

  /**
   * The codec of a value that Kryo writes.
   *
   * @param serializer a Kryo {@link Serializer} class, or null for the registered one
   */
  public static <T> Codec<T> opaque(
      Class<?> type, @Nullable Class<?> serializer, @Nullable UnaryOperator<T> copier) {
    return new OpaqueCodec<>(type, serializer, copier);
  }

  /** The codec of a class that is taken apart by its fields. They are asked for on first use. */
  public static <T> StructCodec<T> plainClass(Class<?> type, Supplier<List<Field>> fields) {
    return plainClass(type, type, fields);
  }

  /** The codec of an abstract type whose values are all of one generated class. */
  public static <T> StructCodec<T> plainClass(
      Class<?> type, Class<?> implementation, Supplier<List<Field>> fields) {
    return new ClassCodec<>(type, implementation, fields);
  }

  /** A class that generated code cannot name, by its binary name. */
  public static Class<?> classNamed(Class<?> generated, String name) {
    try {
      return Class.forName(name, false, generated.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw new WireFormatException(
          "%s was compiled against %s, which is gone. Build it again from clean, against today's jars."
              .formatted(generated.getName(), name),
          e);
    }
  }

  /** As {@link #enumeration}, for an enum that generated code cannot name. */
  @SuppressWarnings("unchecked") // The codec refuses any other class.
  public static <T, E extends Enum<E>> Codec<T> hiddenEnumeration(
      Class<?> type, String... constants) {
    return as(enumeration((Class<E>) type, constants));
  }

  /** The codec of {@code Object}, an interface or an abstract class. */
  public static <T> Codec<T> open(Class<?> type) {
    return as(new OpenCodec(type, null));
  }

  /** The codec of a class that is not final, from that of exactly this class. */
  public static <T> Codec<T> open(Class<?> type, Codec<?> exact) {
    return as(new OpenCodec(type, exact));
  }

  /** The codec of a collection that is shared, and comes back as the class that was sent. */
  public static <C> Codec<C> sharedCollection(Class<?> type, Codec<?> element) {
    return as(new SharedCollectionCodec(type, element));
  }

  /** The codec of a map that is shared, and comes back as the class that was sent. */
  public static <M> Codec<M> sharedMap(Class<?> type, Codec<?> key, Codec<?> value) {
    return as(new SharedMapCodec(type, key, value));
  }

  /** The codec of a type that travels as another. */
  public static <T, W> Codec<T> adapted(
      Class<?> type, Function<T, W> toWire, Function<W, T> fromWire, Codec<W> wire) {
    return new AdaptedCodec<>(type, toWire, fromWire, wire);
  }

  /** The codec of a JDK type that has a built-in adapter, such as {@code URI}. */
  public static <T> Codec<T> builtIn(Class<T> type) {
    return BuiltIns.of(type);
  }

  /** The codec of an {@code Optional} that is not a schema's own field. */
  public static <O> Codec<O> optional(Codec<?> present) {
    return as(BuiltIns.optional(present));
  }

  /** A class literal cannot carry type arguments, so generated code supplies them. */
  @SuppressWarnings("unchecked")
  private static <T> Codec<T> as(Codec<?> codec) {
    return (Codec<T>) codec;
  }
}
