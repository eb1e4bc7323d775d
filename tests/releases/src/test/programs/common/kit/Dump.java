package kit;

import com.google.protobuf.MessageLite;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.sql.Timestamp;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TimeZone;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.avro.generic.GenericFixed;
import org.apache.avro.generic.IndexedRecord;
import org.apache.avro.util.Utf8;
import org.apache.thrift.TBase;
import org.apache.thrift.TFieldIdEnum;

/**
 * All of a value as text, found with no help from Tuplesmith. It is stricter than {@code equals},
 * which misses a NaN's bits, an iteration order and a collection's class.
 */
public final class Dump {
  /** A collection keeps its class inside a plain class. In a schema it may become a snapshot. */
  private final boolean inPlainClass;

  private Dump(boolean inPlainClass) {
    this.inPlainClass = inPlainClass;
  }

  public static String of(Object value) {
    return new Dump(false).text(value);
  }

  private String text(Object value) {
    if (value == null) {
      return "null";
    }
    Class<?> type = value.getClass();
    if (value instanceof Optional<?> optional) {
      return all("Optional", optional.stream());
    } else if (value instanceof Collection<?> elements) {
      return all(label(value), elements.stream());
    } else if (value instanceof Map<?, ?> map) {
      return all(label(value), map.entrySet().stream().flatMap(Dump::keyAndValue));
    } else if (type.isArray()) {
      IntStream indexes = IntStream.range(0, Array.getLength(value));
      // An array of one case of a sealed type is stored as the array that its field declares.
      String label = type.getModule().isNamed() ? type.getSimpleName() : "array";
      return all(label, indexes.mapToObj(i -> Array.get(value, i)));
    } else if (value instanceof Enum<?> constant) {
      return constant.name();
    } else if (type.isRecord()) {
      return members(
          type, value, Stream.of(type.getRecordComponents()).map(RecordComponent::getAccessor));
    } else if (Proxy.isProxyClass(type) || isGenerated(value)) {
      Class<?> schema = type.getInterfaces()[0];
      Stream<Method> accessors = Stream.of(schema.getMethods()).filter(Dump::isAccessor);
      return members(schema, value, accessors.sorted(Comparator.comparing(Method::getName)));
    } else if (type.getModule().isNamed()) {
      return type.getSimpleName() + " " + ofJdk(value);
    } else if (value instanceof TBase<?, ?> struct) {
      return new Dump(false).all(type.getName(), thriftFields(struct));
    } else if (value instanceof MessageLite message) {
      return all(type.getName(), Stream.of(message.toByteArray()));
    } else if (value instanceof IndexedRecord record) {
      Stream<Object> fields =
          record.getSchema().getFields().stream().map(field -> record.get(field.pos()));
      return new Dump(false).all(type.getName(), fields);
    } else if (value instanceof GenericFixed fixed) {
      return all(type.getName(), Stream.of(fixed.bytes()));
    } else if (value instanceof Utf8) {
      return "Utf8 " + value;
    } else if (value instanceof Date date) {
      return type.getName() + " " + date.getTime();
    } else if (type.getName().startsWith("org.joda.")) {
      return type.getName() + " " + value;
    }
    return new Dump(true).all(type.getName(), fieldsOf(value));
  }

  /** Whether it is the generated implementation of a schema's interface. */
  static boolean isGenerated(Object value) {
    return value.getClass().getName().contains("Tuple$");
  }

  private static String ofJdk(Object value) {
    if (value instanceof String || value instanceof Character) {
      // A lone surrogate would cut a test's report short.
      return value.toString().chars().mapToObj(Dump::printable).collect(Collectors.joining());
    } else if (value instanceof Float number) {
      return number + "/" + Integer.toHexString(Float.floatToRawIntBits(number));
    } else if (value instanceof Double number) {
      return number + "/" + Long.toHexString(Double.doubleToRawLongBits(number));
    } else if (value instanceof BigDecimal number) {
      return number.unscaledValue() + " scale " + number.scale();
    } else if (value instanceof ZonedDateTime time) {
      return time.toOffsetDateTime() + " in " + time.getZone();
    } else if (value instanceof Timestamp time) {
      return time.toInstant().toString();
    } else if (value instanceof Date date) {
      return Long.toString(date.getTime());
    } else if (value instanceof ByteBuffer buffer) {
      byte[] bytes = new byte[buffer.remaining()];
      buffer.duplicate().get(bytes);
      return Arrays.toString(bytes) + buffer.order();
    } else if (value instanceof TimeZone zone) {
      return zone.getID();
    } else if (value instanceof Pattern pattern) {
      return pattern + " flags " + pattern.flags();
    }
    return value.toString();
  }

  private static String printable(int unit) {
    return unit > ' ' && unit < 127 ? Character.toString(unit) : "<" + unit + ">";
  }

  private String label(Object collection) {
    if (!inPlainClass) {
      return collection instanceof Map ? "Map" : collection instanceof Set ? "Set" : "List";
    }
    Comparator<?> order = null;
    if (collection instanceof SortedSet<?> set) {
      order = set.comparator();
    } else if (collection instanceof SortedMap<?, ?> map) {
      order = map.comparator();
    } else if (collection instanceof PriorityQueue<?> queue) {
      order = queue.comparator();
    }
    return collection.getClass().getName() + (order == null ? "" : " by " + wordsIn(order));
  }

  /** A comparator is known by what it does, since Guava's natural order comes back as the JDK's. */
  @SuppressWarnings("unchecked") // The programs sort only strings.
  private static List<String> wordsIn(Comparator<?> order) {
    return Stream.of("aa", "B", "a", "c").sorted((Comparator<String>) order).toList();
  }

  private static Stream<Object> keyAndValue(Map.Entry<?, ?> entry) {
    return Stream.of(entry.getKey(), entry.getValue());
  }

  private static boolean isAccessor(Method method) {
    return method.getParameterCount() == 0 && !Modifier.isStatic(method.getModifiers());
  }

  private static <F extends TFieldIdEnum> Stream<Object> thriftFields(TBase<?, F> struct) {
    return IntStream.range(0, 100)
        .mapToObj(struct::fieldForId)
        .filter(field -> field != null && struct.isSet(field))
        .flatMap(field -> Stream.of(field, struct.getFieldValue(field)));
  }

  private static Stream<Object> fieldsOf(Object value) {
    return Stream.<Class<?>>iterate(
            value.getClass(), type -> type != Object.class, Class::getSuperclass)
        .flatMap(type -> Stream.of(type.getDeclaredFields()))
        .filter(field -> !Modifier.isStatic(field.getModifiers()))
        .map(field -> Reflect.get(field, value));
  }

  private String members(Class<?> type, Object value, Stream<Method> accessors) {
    return new Dump(false).all(type.getName(), accessors.map(each -> Reflect.invoke(each, value)));
  }

  private String all(String label, Stream<?> parts) {
    return parts.map(this::text).collect(Collectors.joining(", ", label + "(", ")"));
  }
}
