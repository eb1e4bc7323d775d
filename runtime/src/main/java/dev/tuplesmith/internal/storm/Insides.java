package dev.tuplesmith.internal.storm;

import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads and sets the fields of Storm's objects, for the few things that it offers no other way to
 * reach.
 */
public final class Insides {
  private Insides() {}

  /** Throws {@code UnsupportedOperationException} if this Storm has no such field. */
  static @Nullable Object read(Class<?> owner, String name, Object instance) {
    return read(field(owner, name), instance);
  }

  /** As {@link #read}, for a field that holds something. */
  public static Object require(Class<?> owner, String name, Object instance) {
    return Objects.requireNonNull(read(owner, name, instance), name);
  }

  public static void write(Class<?> owner, String name, Object instance, @Nullable Object value) {
    Field field = field(owner, name);
    try {
      field.setAccessible(true);
      field.set(instance, value);
    } catch (IllegalAccessException | InaccessibleObjectException e) {
      throw new UnsupportedOperationException("This version of Storm hides " + field, e);
    }
  }

  private static Field field(Class<?> owner, String name) {
    try {
      return owner.getDeclaredField(name);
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
