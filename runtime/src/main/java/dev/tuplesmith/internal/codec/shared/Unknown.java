package dev.tuplesmith.internal.codec.shared;

import com.esotericsoftware.kryo.Kryo;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.bytes.Header;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.wire.InvalidValueException;
import java.io.Serializable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What can be done with a collection or a map of a class that has no flavor. */
final class Unknown {
  /** The methods by which a class may give other answers than its content does. */
  private static final Set<String> QUESTIONS =
      Set.of(
          "get", "getOrDefault", "containsKey", "contains", "indexOf", "lastIndexOf", "toString");

  private record Traits(@Nullable Flavor like, @Nullable Method cloner) {}

  private static final ClassValue<Traits> TRAITS =
      new ClassValue<>() {
        @Override
        protected Traits computeValue(Class<?> type) {
          return new Traits(
              Stream.of(type.getMethods()).anyMatch(Unknown::isOwnAnswer)
                  ? null
                  : Flavors.nearest(type),
              Cloneable.class.isAssignableFrom(type) ? clonerOf(type) : null);
        }
      };

  private Unknown() {}

  private static boolean isOwnAnswer(Method method) {
    Class<?> owner = method.getDeclaringClass();
    boolean isPlain =
        owner.getName().startsWith("java.") && Modifier.isAbstract(owner.getModifiers());
    return QUESTIONS.contains(method.getName())
        && Stream.of(method.getParameterTypes()).allMatch(Object.class::equals)
        && !isPlain
        && Flavors.of(owner) == null;
  }

  private static @Nullable Method clonerOf(Class<?> type) {
    return Stream.of(type.getMethods())
        .filter(each -> each.getName().equals("clone") && each.getParameterCount() == 0)
        .filter(Method::trySetAccessible)
        .findFirst()
        .orElse(null);
  }

  /** The flavor that answers as this class does; null if it has answers of its own. */
  static @Nullable Flavor like(Class<?> type) {
    return TRAITS.get(type).like();
  }

  /**
   * The flavor for a class with answers of its own that Kryo does not know. A library's own list
   * has them for speed, and the contract of {@code List} says what they are.
   */
  static @Nullable Flavor asLastResort(Class<?> type) {
    boolean isOwnList =
        List.class.isAssignableFrom(type)
            && Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                .noneMatch(each -> each.getName().startsWith("java.") && Flavors.of(each) != null);
    return isOwnList ? Flavors.of(ArrayList.class) : null;
  }

  /** The container's clone. One that offers none is shared, as in plain Storm. */
  static Object cloneOrShare(Object container) {
    Method cloner = TRAITS.get(container.getClass()).cloner();
    try {
      return cloner == null ? container : cloner.invoke(container);
    } catch (ReflectiveOperationException refusesToBeCloned) {
      return container;
    }
  }

  /** Whether this is a worker's Kryo, and plain Storm could have given it the container. */
  static boolean isKnownTo(Kryo kryo, Object container) {
    return Header.isWorkers(kryo)
        && (kryo.isRegistrationRequired()
            ? kryo.getClassResolver().getRegistration(container.getClass()) != null
            : container instanceof Serializable);
  }

  static void write(WireWriter out, Codec<Object> byKryo, Object container) {
    try {
      byKryo.write(out, byKryo.accept(container, 0));
    } catch (InvalidValueException e) {
      throw e;
    } catch (RuntimeException e) {
      throw Misfits.failed(
          "a %s is left to Kryo, which cannot write it. Copy it into a common collection, or register it with a serializer that writes all of it, such as Kryo's JavaSerializer. By default Kryo writes only its elements"
              .formatted(container.getClass().getTypeName()),
          e);
    }
  }
}
