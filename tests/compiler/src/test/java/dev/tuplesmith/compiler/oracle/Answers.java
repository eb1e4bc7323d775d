package dev.tuplesmith.compiler.oracle;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Date;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All that a bolt could learn of a value, as text. */
final class Answers {
  private final boolean namesCollections;
  private final Set<Class<?>> classes = new LinkedHashSet<>();

  private Answers(boolean namesCollections) {
    this.namesCollections = namesCollections;
  }

  /**
   * A typed reader gets an immutable list, set or map, so only an untyped one asks for its class.
   */
  static String of(List<?> fields, boolean isTyped) {
    return new Answers(!isTyped).all(fields.stream());
  }

  /** The class of each object in these values. */
  static Set<Class<?>> classesIn(List<?> fields) {
    Answers answers = new Answers(true);
    answers.all(fields.stream());
    return answers.classes;
  }

  private String of(Object value) {
    if (value == null) {
      return "null";
    }
    Class<?> type = value.getClass();
    classes.add(type);
    String name = type.getSimpleName();
    if (value instanceof Object[] array) {
      return name + all(Arrays.stream(array));
    } else if (value instanceof Map<?, ?> map) {
      return nameOfCollection(type)
          + all(map.keySet().stream())
          + all(map.values().stream())
          + lookupsIn(map.keySet());
    } else if (value instanceof Collection<?> elements) {
      return nameOfCollection(type)
          + all(elements.stream())
          + (value instanceof Set<?> set ? lookupsIn(set) : "");
    } else if (value instanceof Date date) {
      return name + " " + date.toInstant() + all(fieldsOf(type).stream().map(it -> read(it, date)));
    } else if (type.isEnum() || !type.getName().startsWith(Compiled.PACKAGE)) {
      return name + " " + value;
    }
    boolean isConstant =
        Stream.of(type.getDeclaredFields())
            .filter(field -> Modifier.isStatic(field.getModifiers()) && field.trySetAccessible())
            .anyMatch(field -> read(field, null) == value);
    return (isConstant ? "the constant " : "")
        + type.getName()
        + all(fieldsOf(type).stream().map(field -> read(field, value)));
  }

  private String nameOfCollection(Class<?> type) {
    boolean isUsers = type.getName().startsWith(Compiled.PACKAGE) && type.isMemberClass();
    return isUsers || namesCollections ? type.getSimpleName() : "";
  }

  private static String lookupsIn(Set<?> keys) {
    return new ArrayList<>(keys)
        .stream()
            .map(
                key ->
                    keys.contains(key instanceof String text ? text.toUpperCase(Locale.ROOT) : key))
            .toList()
            .toString();
  }

  private String all(Stream<?> parts) {
    return parts.map(this::of).collect(Collectors.joining(", ", "(", ")"));
  }

  /** Those of the program's own classes, transient ones too. */
  static List<Field> fieldsOf(Class<?> type) {
    return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
        .filter(each -> each.getName().startsWith(Compiled.PACKAGE))
        .flatMap(each -> Stream.of(each.getDeclaredFields()))
        .filter(field -> !Modifier.isStatic(field.getModifiers()) && field.trySetAccessible())
        .toList();
  }

  static Object read(Field field, Object owner) {
    try {
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
