package dev.tuplesmith.storm.reality;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/** Says whether two values are the same, by reflection and with no help from the codecs. */
enum Alike {
  /** Field by field, with every number of the same class. */
  EXACTLY,
  /**
   * A reader may convert a number or an enum's name, and keep only the fields of a parent schema.
   */
  AS_READ,
  /** As read, but a hand-written {@code equals} has the last word. */
  AS_KEYS;

  boolean test(Object a, Object b) {
    if (a == null || b == null) {
      return a == b;
    } else if (a instanceof AtomicLong x && b instanceof AtomicLong y) {
      return x.get() == y.get();
    } else if (this == AS_READ
        && a instanceof BigDecimal x
        && b instanceof Double y
        && x.toString().equals(y.toString())) {
      return true; // As 0.1 is read, which no double holds exactly.
    } else if (this != EXACTLY && a.getClass() != b.getClass() && isConvertible(a)) {
      return isConvertible(b) && converted(a).equals(converted(b));
    } else if (a instanceof Map<?, ?> x && b instanceof Map<?, ?> y) {
      return inAnyOrder(x.entrySet(), y.entrySet());
    } else if (a instanceof Map.Entry<?, ?> x && b instanceof Map.Entry<?, ?> y) {
      return test(x.getKey(), y.getKey()) && test(x.getValue(), y.getValue());
    } else if (a instanceof Set<?> || b instanceof Set<?>) {
      return a instanceof Set<?> x && b instanceof Set<?> y && inAnyOrder(x, y);
    } else if (a instanceof Collection<?> x && b instanceof Collection<?> y) {
      return inOrder(new ArrayList<>(x), new ArrayList<>(y));
    } else if (this == AS_READ
        && a instanceof Records.Click x
        && b instanceof Records.Click y
        && !(b instanceof Records.PaidClick)) {
      return x.page().equals(y.page());
    } else if (a.getClass() != b.getClass()) {
      return false;
    } else if (a.getClass().isArray()) {
      return inOrder(elementsOf(a), elementsOf(b));
    }
    boolean ours = a.getClass().getPackage() == Alike.class.getPackage();
    return (!ours || a instanceof Enum<?> || (this == AS_KEYS && hasOwnEquals(a.getClass())))
        ? a.equals(b)
        : inOrder(fieldsOf(a), fieldsOf(b));
  }

  private static boolean isConvertible(Object value) {
    return (value instanceof Number && !(value instanceof AtomicLong))
        || value instanceof String
        || value instanceof Enum<?>;
  }

  private static Object converted(Object value) {
    if (value instanceof Double || value instanceof Float) {
      double number = ((Number) value).doubleValue();
      return Double.isFinite(number) ? new BigDecimal(number) : number;
    }
    return value instanceof Number ? new BigDecimal(value.toString()) : value.toString();
  }

  private boolean inOrder(List<?> a, List<?> b) {
    return a.size() == b.size()
        && IntStream.range(0, a.size()).allMatch(i -> test(a.get(i), b.get(i)));
  }

  private boolean inAnyOrder(Set<?> a, Set<?> b) {
    return a.size() == b.size() && a.stream().allMatch(x -> b.stream().anyMatch(y -> test(x, y)));
  }

  private static List<Object> elementsOf(Object array) {
    return IntStream.range(0, Array.getLength(array)).mapToObj(i -> Array.get(array, i)).toList();
  }

  /** The one that a compiler writes for a record is final. */
  private static boolean hasOwnEquals(Class<?> type) {
    try {
      return !Modifier.isFinal(type.getDeclaredMethod("equals", Object.class).getModifiers());
    } catch (NoSuchMethodException e) {
      return false;
    }
  }

  private static List<Object> fieldsOf(Object value) {
    List<Object> values = new ArrayList<>();
    for (Class<?> type = value.getClass(); type != null; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0) {
          field.setAccessible(true);
          try {
            values.add(field.get(value));
          } catch (IllegalAccessException e) {
            throw new LinkageError("It was made accessible", e);
          }
        }
      }
    }
    return values;
  }
}
