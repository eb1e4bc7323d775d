package dev.tuplesmith.internal.check.types;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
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
          } catch (IOException | LinkageError cannotTell) {
            return Optional.empty();
          }
        }
      };

  private Overrides() {}

  public static Optional<Skip> skippedParentOf(Class<?> type) {
    return IComponent.class.isAssignableFrom(type) ? SKIPS.get(type) : Optional.empty();
  }

  private static Optional<Skip> find(Class<?> type) throws IOException {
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
  private static boolean callsParent(Class<?> child) throws IOException {
    try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(ClassBytes.of(child)))) {
      in.skipNBytes(8);
      int size = in.readUnsignedShort();
      String[] texts = new String[size];
      int[] first = new int[size];
      int[] second = new int[size];
      List<Integer> methods = new ArrayList<>();
      // The constant pool, by section 4.4 of the JVM's specification.
      for (int i = 1; i < size; i++) {
        int tag = in.readUnsignedByte();
        switch (tag) {
          case 1 -> texts[i] = in.readUTF();
          case 7, 8, 16, 19, 20 -> first[i] = in.readUnsignedShort();
          case 15 -> in.skipNBytes(3);
          case 5, 6 -> {
            in.skipNBytes(8);
            i++;
          }
          default -> {
            first[i] = in.readUnsignedShort();
            second[i] = in.readUnsignedShort();
          }
        }
        if (tag == 10) {
          methods.add(i);
        }
      }
      Set<String> ancestors =
          Stream.<Class<?>>iterate(child.getSuperclass(), Objects::nonNull, Class::getSuperclass)
              .map(type -> type.getName().replace('.', '/'))
              .collect(Collectors.toSet());
      return methods.stream()
          .anyMatch(
              method ->
                  METHOD.equals(texts[first[second[method]]])
                      && ancestors.contains(texts[first[first[method]]]));
    }
  }
}
