package dev.tuplesmith.internal.json;

import dev.tuplesmith.internal.adapters.AdaptedCodec;
import dev.tuplesmith.internal.codec.Contents;
import dev.tuplesmith.internal.codec.SealedCodec;
import dev.tuplesmith.internal.message.MessageCodec;
import dev.tuplesmith.internal.open.OpenCodec;
import dev.tuplesmith.internal.value.Nesting;
import dev.tuplesmith.wire.Codec;
import dev.tuplesmith.wire.Field;
import dev.tuplesmith.wire.Kind;
import dev.tuplesmith.wire.StructCodec;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a value into the maps, lists and scalars that stand for it in JSON. */
public final class JsonForm {
  private JsonForm() {}

  public static @Nullable Object json(Codec<?> codec, @Nullable Object value) {
    if (value == null) {
      return null;
    }
    List<Codec<?>> parts = codec.parts();
    return switch (codec.kind()) {
      case SCALAR -> scalar(value);
      case ENUM -> ((Enum<?>) value).name();
      case NULLABLE -> json(parts.get(0), value);
      case LIST, SET -> list(parts.get(0), ((Collection<?>) value).stream());
      case ARRAY -> array(parts.get(0), value);
      case MAP -> map(codec, (Map<?, ?>) value);
      case STRUCT -> Nesting.deeper(() -> object((StructCodec<?>) codec, value));
      case OPEN -> open((OpenCodec) codec, value);
      case ADAPTED -> json(parts.get(0), ((AdaptedCodec<?>) codec).toWire(value));
      case SEALED -> sealedCase(((SealedCodec) codec).caseOf(value), value);
      case THRIFT -> ThriftJson.of(value);
      case MESSAGE -> ((MessageCodec<?>) codec).toJson(value);
      case OPAQUE, SERIALIZED -> value instanceof byte[] bytes ? base64(bytes) : value;
    };
  }

  static String base64(byte[] bytes) {
    return Base64.getEncoder().encodeToString(bytes);
  }

  static Object scalar(Object value) {
    // JSON has no NaN or infinity, and Storm would write the latter as null.
    if (value instanceof Double || value instanceof Float) {
      return Double.isFinite(((Number) value).doubleValue()) ? value : value.toString();
    }
    if (value instanceof Number || value instanceof Boolean) {
      return value;
    }
    return (value instanceof Date date ? date.toInstant() : value).toString();
  }

  private static List<@Nullable Object> list(Codec<?> element, Stream<?> values) {
    return values.<@Nullable Object>map(value -> json(element, value)).toList();
  }

  private static Object array(Codec<?> element, Object array) {
    return array instanceof byte[] bytes
        ? base64(bytes)
        : list(
            element, IntStream.range(0, Array.getLength(array)).mapToObj(i -> Array.get(array, i)));
  }

  /** An object if the keys can be its names, or else a list of pairs. */
  private static Object map(Codec<?> type, Map<?, ?> map) {
    Codec<?> keys = type.parts().get(0);
    Codec<?> values = type.parts().get(1);
    boolean names = areNames(keys, map.keySet(), Contents.isShared(type));
    return entries(map, names, key -> json(keys, key), value -> json(values, value));
  }

  static Object entries(
      Map<?, ?> map,
      boolean keysAreNames,
      Function<@Nullable Object, @Nullable Object> keys,
      Function<@Nullable Object, @Nullable Object> values) {
    if (!keysAreNames) {
      return map.entrySet().stream()
          .map(entry -> Arrays.asList(keys.apply(entry.getKey()), values.apply(entry.getValue())))
          .toList();
    }
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    map.forEach((key, value) -> object.put(String.valueOf(keys.apply(key)), values.apply(value)));
    return object;
  }

  /** A shared map's keys may be null or of any class, but mostly are not, so they decide. */
  public static boolean areNames(Codec<?> type, Set<?> keys, boolean shared) {
    return switch (type.kind()) {
      case SCALAR, ENUM -> true;
      case ADAPTED -> areNames(type.parts().get(0), keys, false);
      case NULLABLE ->
          (shared || Contents.isShared(type.parts().get(0)))
              && keys.stream().allMatch(Objects::nonNull)
              && areNames(type.parts().get(0), keys, shared);
      case OPEN -> keys.stream().allMatch(String.class::isInstance);
      case LIST, SET, ARRAY, MAP, STRUCT, SEALED, THRIFT, MESSAGE, OPAQUE, SERIALIZED -> false;
    };
  }

  private static @Nullable Object open(OpenCodec type, Object value) {
    Codec<?> actual = type.typeOf(value);
    if (value instanceof Enum<?> constant) {
      return constant.name();
    }
    // A struct counts as a level by itself.
    return actual.kind() == Kind.STRUCT
        ? json(actual, value)
        : Nesting.<@Nullable Object>deeper(() -> json(actual, value));
  }

  @SuppressWarnings("unchecked") // The value was accepted by this codec.
  public static <T> Map<String, @Nullable Object> object(StructCodec<T> codec, Object value) {
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    for (Field field : codec.fields()) {
      object.put(field.name(), json(field.codec(), codec.get((T) value, object.size())));
    }
    return object;
  }

  private static Object sealedCase(Codec<?> actual, Object value) {
    return Collections.singletonMap(actual.javaType().getSimpleName(), json(actual, value));
  }
}
