package dev.tuplesmith.compiler;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.sql.Timestamp;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** All of a value as text: stricter than equals, which misses NaNs' bits and iteration order. */
final class Dump {
  private Dump() {}

  @SuppressWarnings("JavaUtilDate")
  static String of(Object value) {
    if (value == null) {
      return "null";
    } else if (value instanceof String || value instanceof Character) {
      // A lone surrogate would cut a test's report short.
      return "text " + Arrays.toString(value.toString().chars().toArray());
    } else if (value instanceof Float number) {
      return number + "/" + Integer.toHexString(Float.floatToRawIntBits(number));
    } else if (value instanceof Double number) {
      return number + "/" + Long.toHexString(Double.doubleToRawLongBits(number));
    } else if (value instanceof BigDecimal number) {
      return number.unscaledValue() + " scale " + number.scale();
    } else if (value instanceof ZonedDateTime time) {
      return time.toOffsetDateTime() + " in " + time.getZone();
    } else if (value instanceof StringBuilder text) {
      return "StringBuilder " + of(text.toString());
    } else if (value instanceof ByteBuffer bytes) {
      return "ByteBuffer " + of(StandardCharsets.ISO_8859_1.decode(bytes.duplicate()).toString());
    } else if (value instanceof Timestamp stamp) {
      return "Timestamp " + stamp.toInstant();
    } else if (value instanceof Date date) {
      return "Date " + date.getTime();
    } else if (value instanceof Optional<?> optional) {
      return all("Optional", optional.stream());
    } else if (value instanceof Collection<?> elements) {
      return all(value instanceof Set ? "Set" : "List", elements.stream());
    } else if (value instanceof Map<?, ?> map) {
      return all("Map", Stream.of(map.keySet(), map.values()));
    }
    Class<?> type = value.getClass();
    if (type.isArray()) {
      IntStream indexes = IntStream.range(0, Array.getLength(value));
      return all(type.getSimpleName(), indexes.mapToObj(i -> Array.get(value, i)));
    } else if (type.isEnum() || type.getName().startsWith("java.")) {
      return type.getSimpleName() + " " + value;
    }
    if (!type.isRecord()
        && !Proxy.isProxyClass(type)
        && !type.getName().matches(".*Tuple\\$Immutable_?")) {
      return all(type.getName(), fieldsOf(type).stream().map(each -> read(each, value)));
    }
    Class<?> declared = type.isRecord() ? type : type.getInterfaces()[0];
    return all(declared.getName(), accessorsOf(declared).stream().map(each -> call(each, value)));
  }

  static List<Method> accessorsOf(Class<?> struct) {
    return struct.isRecord()
        ? Arrays.stream(struct.getRecordComponents()).map(RecordComponent::getAccessor).toList()
        : Arrays.stream(struct.getMethods()).sorted(Comparator.comparing(Method::getName)).toList();
  }

  /** The fields that hold a plain class's state, made accessible. */
  static List<Field> fieldsOf(Class<?> type) {
    return Stream.<Class<?>>iterate(type, each -> each != Object.class, Class::getSuperclass)
        .flatMap(each -> Stream.of(each.getDeclaredFields()))
        .filter(field -> (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0)
        .filter(Field::trySetAccessible)
        .toList();
  }

  private static Object read(Field field, Object value) {
    try {
      return field.get(value);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Object call(Method accessor, Object value) {
    try {
      accessor.setAccessible(true);
      return accessor.invoke(value);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static String all(String label, Stream<?> parts) {
    return parts.map(Dump::of).collect(Collectors.joining(", ", label + "(", ")"));
  }
}
