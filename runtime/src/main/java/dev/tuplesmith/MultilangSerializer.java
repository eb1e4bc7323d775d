package dev.tuplesmith;

import dev.tuplesmith.wire.Codec;
import dev.tuplesmith.wire.Field;
import dev.tuplesmith.wire.StructCodec;
import java.io.IOException;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.storm.multilang.BoltMsg;
import org.apache.storm.multilang.JsonSerializer;
import org.jspecify.annotations.Nullable;

/**
 * Sends typed tuples to a {@code ShellBolt} as JSON that holds all their content; name it in {@code
 * topology.multilang.serializer}. Storm's own serializer writes a record, a {@code UUID} or an
 * {@code Instant} as <code>{}</code>, and fails on a {@code byte[]} or a {@code LocalDate}. Untyped
 * tuples, and all that the subprocess sends, are left to Storm.
 */
public final class MultilangSerializer extends JsonSerializer {
  private static final long serialVersionUID = 1;

  /** Creates the serializer, as Storm does. */
  public MultilangSerializer() {}

  @Override
  public void writeBoltMsg(BoltMsg message) throws IOException {
    TypedValues<?> typed = TypedValues.unwrap(message.getTuple());
    if (typed != null) {
      message.setTuple(new ArrayList<>(object(typed.schema().codec(), typed.value()).values()));
    }
    super.writeBoltMsg(message);
  }

  private static @Nullable Object json(Codec<?> codec, @Nullable Object value) {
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
      case MAP -> map(parts.get(0), parts.get(1), (Map<?, ?>) value);
      case STRUCT -> object((StructCodec<?>) codec, value);
      case SEALED -> sealedCase(parts, value);
      case THRIFT, OPAQUE, SERIALIZED -> value;
    };
  }

  private static Object scalar(Object value) {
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
        ? Base64.getEncoder().encodeToString(bytes)
        : list(
            element, IntStream.range(0, Array.getLength(array)).mapToObj(i -> Array.get(array, i)));
  }

  /** An object if the keys can be its names, or else a list of pairs. */
  private static Object map(Codec<?> keys, Codec<?> values, Map<?, ?> map) {
    boolean keysAreNames =
        switch (keys.kind()) {
          case SCALAR, ENUM -> true;
          case NULLABLE, LIST, SET, ARRAY, MAP, STRUCT, SEALED, THRIFT, OPAQUE, SERIALIZED -> false;
        };
    if (!keysAreNames) {
      return map.entrySet().stream()
          .map(entry -> Arrays.asList(json(keys, entry.getKey()), json(values, entry.getValue())))
          .toList();
    }
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    map.forEach((key, value) -> object.put(String.valueOf(json(keys, key)), json(values, value)));
    return object;
  }

  @SuppressWarnings("unchecked") // The value was accepted by this codec.
  private static <T> Map<String, @Nullable Object> object(StructCodec<T> codec, Object value) {
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    for (Field field : codec.fields()) {
      object.put(field.name(), json(field.codec(), codec.get((T) value, object.size())));
    }
    return object;
  }

  private static Object sealedCase(List<Codec<?>> cases, Object value) {
    Codec<?> actual =
        cases.stream().filter(each -> each.javaType().isInstance(value)).findFirst().orElseThrow();
    return Collections.singletonMap(actual.javaType().getSimpleName(), json(actual, value));
  }
}
