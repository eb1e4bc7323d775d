package dev.tuplesmith.internal.storm;

import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import org.jspecify.annotations.Nullable;

/** Reads the fields of Storm's objects, for the few things that it offers no other way to reach. */
final class Insides {
  private Insides() {}

  /** Throws {@code UnsupportedOperationException} if this Storm has no such field. */
  static @Nullable Object read(Class<?> owner, String name, Object instance) {
    try {
      return read(owner.getDeclaredField(name), instance);
    } catch (NoSuchFieldException e) {
      throw new UnsupportedOperationException(
          "This version of Storm has no %s.%s".formatted(owner.getName(), name), e);
    }
  }

  static @Nullable Object read(Field field, @Nullable Object instance) {
    try {
      field.setAccessible(true);
      return field.get(instance);
    } catch (IllegalAccessException | InaccessibleObjectException e) {
      throw new UnsupportedOperationException("This version of Storm hides " + field, e);
    }
  }
}
