package dev.tuplesmith.internal.check.types;

import dev.tuplesmith.internal.type.ClassFile;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.storm.topology.IComponent;

/** Finds a typed component's {@code define} that overrides another and never calls it. */
public final class Overrides {
  /** The two classes that declare such a pair of methods. */
  public record Skip(Class<?> child, Class<?> parent) {}

  private static final String METHOD = "define";

  /** By name, since the check stands beneath these classes. */
  private static final Set<String> DEFINITIONS =
      Set.of(
          "dev.tuplesmith.topology.BoltDefinition",
          "dev.tuplesmith.topology.SpoutDefinition",
          "dev.tuplesmith.stateful.WindowDefinition");

  private static final ClassValue<Optional<Skip>> SKIPS =
      new ClassValue<>() {
        @Override
        protected Optional<Skip> computeValue(Class<?> type) {
          try {
            return find(type);
          } catch (LinkageError cannotTell) {
            return Optional.empty();
          }
        }
      };

  private Overrides() {}

  public static Optional<Skip> skippedParentOf(Class<?> type) {
    return IComponent.class.isAssignableFrom(type) ? SKIPS.get(type) : Optional.empty();
  }

  private static Optional<Skip> find(Class<?> type) {
    Class<?> child = null;
    for (Class<?> each = type; each != null; each = each.getSuperclass()) {
      if (Stream.of(each.getDeclaredMethods()).anyMatch(Overrides::isDefinition)) {
        if (child != null && !callsParent(child)) {
          return Optional.of(new Skip(child, each));
        }
        child = each;
      }
    }
    return Optional.empty();
  }

  private static boolean isDefinition(Method method) {
    return method.getName().equals(METHOD)
        && !Modifier.isAbstract(method.getModifiers())
        && method.getParameterCount() > 0
        && DEFINITIONS.contains(method.getParameterTypes()[0].getName());
  }

  /** A call anywhere in the class counts, be it in a helper or under a condition. */
  private static boolean callsParent(Class<?> child) {
    return ClassFile.of(child)
        .map(
            file ->
                Stream.<Class<?>>iterate(
                        child.getSuperclass(), Objects::nonNull, Class::getSuperclass)
                    .anyMatch(ancestor -> file.calls(ancestor, METHOD)))
        .orElse(true);
  }
}
