package dev.tuplesmith.wire;

import com.esotericsoftware.kryo.Serializer;
import dev.tuplesmith.internal.codec.ArrayCodec;
import dev.tuplesmith.internal.codec.EnumCodec;
import dev.tuplesmith.internal.codec.NullableCodec;
import dev.tuplesmith.internal.codec.OpaqueCodec;
import dev.tuplesmith.internal.codec.PrimitiveArrayCodec;
import dev.tuplesmith.internal.codec.Scalars;
import dev.tuplesmith.internal.codec.SealedCodec;
import dev.tuplesmith.internal.codec.ThriftCodec;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The codecs of all field types but structs, which are generated. */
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

  /**
   * The codec of a value that Kryo writes.
   *
   * @param serializer a Kryo {@link Serializer} class, or null for the registered one
   */
  public static <T> Codec<T> opaque(
      Class<?> type, @Nullable Class<?> serializer, @Nullable UnaryOperator<T> copier) {
    return new OpaqueCodec<>(type, serializer, copier);
  }

  /** A class literal cannot carry type arguments, so generated code supplies them. */
  @SuppressWarnings("unchecked")
  private static <T> Codec<T> as(Codec<?> codec) {
    return (Codec<T>) codec;
  }
}
