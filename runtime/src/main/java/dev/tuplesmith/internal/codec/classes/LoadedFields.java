package dev.tuplesmith.internal.codec.classes;

import dev.tuplesmith.internal.codec.LoadedType;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.wire.WireFormatException;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Finds a loaded class's fields by name, and refuses a class whose fields have changed. */
final class LoadedFields {
  private LoadedFields() {}

  /** The loaded field for each compiled one, in the same order. */
  static List<Field> of(Class<?> type, List<dev.tuplesmith.internal.codec.Field> compiled) {
    Map<String, Field> loaded = byName(type);
    DeclaredType spelling = new DeclaredType(type);
    List<Field> found = new ArrayList<>();
    for (dev.tuplesmith.internal.codec.Field expected : compiled) {
      Field field = loaded.remove(expected.javaName());
      if (field == null) {
        throw Misfits.stale(type, "it lost the field " + expected.javaName());
      }
      LoadedType held =
          LoadedType.of(type).member(field.getDeclaringClass(), field.getGenericType());
      if (!spelling.spell(field.getGenericType()).equals(expected.declaredType())
          || !held.holds(expected.codec())) {
        throw Misfits.stale(
            type,
            "its field %s is now %s"
                .formatted(field.getName(), field.getGenericType().getTypeName()));
      }
      found.add(opened(type, field));
    }
    loaded.values().removeIf(LocalField::isLocal);
    if (!loaded.isEmpty()) {
      throw Misfits.stale(type, "it gained the fields " + loaded.keySet());
    }
    return found;
  }

  /** The fields that stay in their JVM, given those that travel. */
  static List<Field> besides(Class<?> type, List<Field> travelling) {
    return byName(type).values().stream()
        .filter(field -> !travelling.contains(field))
        .map(field -> opened(type, field))
        .toList();
  }

  private static Field opened(Class<?> type, Field field) {
    if (!field.trySetAccessible()) {
      throw new WireFormatException(
          "Cannot reach the fields of %s: its module must open %s. Or give it an adapter."
              .formatted(type.getName(), field.getDeclaringClass().getPackageName()));
    }
    return field;
  }

  private static Map<String, Field> byName(Class<?> type) {
    Map<String, Field> fields = new TreeMap<>();
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (Field field : owner.getDeclaredFields()) {
        if (LoadedType.travels(field)) {
          boolean hidden = fields.containsKey(field.getName());
          fields.put((hidden ? owner.getSimpleName() + "." : "") + field.getName(), field);
        }
      }
    }
    return fields;
  }
}
