package dev.tuplesmith.internal.check.types;

import dev.tuplesmith.internal.type.ClassFile;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tries a key's own methods on made-up values. That can show a fault, but cannot rule one out. */
public final class KeyProbe {
  /** How a {@code hashCode} fared. */
  public enum Hash {
    AGREED,
    DIFFERS_BETWEEN_JVMS,
    DIFFERS_BETWEEN_OBJECTS,
    UNTRIED
  }

  /**
   * How an {@code equals} fared.
   *
   * @param ignored a field in which two equal values differed, or null
   */
  public record Equals(boolean tried, @Nullable String ignored) {}

  private KeyProbe() {}

  /** Looks for two equal values to which the given function gives different hashes. */
  public static Equals tryEquals(Class<?> type, ToIntFunction<Object> hash) {
    boolean tried = true;
    for (Field field : Specimens.fieldsOf(type)) {
      try {
        Object plain = new Specimens().make(type, field, 0);
        for (int variant = 1; variant < Specimens.VARIANTS; variant++) {
          Object other = new Specimens().make(type, field, variant);
          if (plain.equals(other) && hash.applyAsInt(plain) != hash.applyAsInt(other)) {
            return new Equals(true, field.getName());
          }
        }
      } catch (ReflectiveOperationException | RuntimeException | LinkageError refused) {
        tried = false;
      }
    }
    return new Equals(tried, null);
  }

  /** A second copy of the classes stands in for a second JVM: its identities all differ. */
  public static Hash tryHashCode(Class<?> type) {
    if (fieldWithUnstableHash(type).isPresent()) {
      return Hash.DIFFERS_BETWEEN_JVMS;
    }
    try {
      Specimens specimens = new Specimens();
      Object one = specimens.make(type, null, 0);
      Object same = new Specimens().make(type, null, 0);
      if (one.hashCode() != same.hashCode()) {
        return one.equals(same) ? Hash.DIFFERS_BETWEEN_OBJECTS : Hash.UNTRIED;
      }
      Class<?> twin = new Twins(type, specimens.used()).loadClass(type.getName());
      return new Specimens().make(twin, null, 0).hashCode() == one.hashCode()
          ? Hash.AGREED
          : Hash.DIFFERS_BETWEEN_JVMS;
    } catch (ReflectiveOperationException | RuntimeException | LinkageError refused) {
      return Hash.UNTRIED;
    }
  }

  /** The field, not transient, in which the class keeps a hash that differs in each JVM. */
  public static Optional<String> fieldWithUnstableHash(Class<?> type) {
    for (Field field : type.isRecord() ? List.<Field>of() : Specimens.fieldsOf(type)) {
      try {
        if (keepsHashIn(type, field)) {
          Specimens specimens = new Specimens();
          List<Integer> here = freshHashes(specimens, type, field.getName());
          if (specimens.used().stream().anyMatch(Class::isEnum)) {
            Class<?> twin = new Twins(type, specimens.used()).loadClass(type.getName());
            if (!here.equals(freshHashes(new Specimens(), twin, field.getName()))) {
              return Optional.of(field.getName());
            }
          }
        }
      } catch (ReflectiveOperationException | RuntimeException | LinkageError refused) {
        return Optional.empty();
      }
    }
    return Optional.empty();
  }

  private static boolean keepsHashIn(Class<?> type, Field field)
      throws ReflectiveOperationException {
    if (field.getType() != int.class && field.getType() != Integer.class) {
      return false;
    }
    Object made = new Specimens().make(type, field, 0);
    field.setAccessible(true);
    field.set(made, Integer.MAX_VALUE);
    return made.hashCode() == Integer.MAX_VALUE;
  }

  /** The hash may be made on first use, or by a constructor. */
  private static List<Integer> freshHashes(Specimens specimens, Class<?> type, String kept)
      throws ReflectiveOperationException {
    Object unhashed = specimens.make(type, null, 0);
    for (Field field : Specimens.fieldsOf(type)) {
      if (field.getName().equals(kept) || field.getType() == boolean.class) {
        field.setAccessible(true);
        field.set(unhashed, Array.get(Array.newInstance(field.getType(), 1), 0));
      }
    }
    return List.of(unhashed.hashCode(), specimens.constructed(type).orElse(0).hashCode());
  }

  /** Loads whole packages anew, since their classes may use one another's hidden members. */
  private static final class Twins extends ClassLoader {
    private final Set<String> packages;

    Twins(Class<?> root, Set<Class<?>> classes) {
      super(root.getClassLoader());
      packages =
          classes.stream()
              .filter(type -> !Specimens.isJdks(type))
              .map(Class::getPackageName)
              .collect(Collectors.toSet());
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      Class<?> twin = findLoadedClass(name);
      if (twin != null) {
        return twin;
      }
      Class<?> original = super.loadClass(name, false);
      if (!packages.contains(original.getPackageName())) {
        return original;
      }
      try {
        byte[] bytes = ClassFile.bytesOf(original);
        return defineClass(name, bytes, 0, bytes.length);
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
    }
  }
}
