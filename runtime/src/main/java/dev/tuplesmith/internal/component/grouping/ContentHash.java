package dev.tuplesmith.internal.component.grouping;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The hash of a grouping key, worked out from the value alone. It is frozen. */
final class ContentHash {
  private record Shape(List<Method> accessors, boolean overridesHashCode) {}

  private static final ClassValue<Shape> RECORDS =
      new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> record) {
          Method[] accessors =
              Arrays.stream(record.getRecordComponents())
                  .map(RecordComponent::getAccessor)
                  .toArray(Method[]::new);
          Method.setAccessible(accessors, true);
          return new Shape(List.of(accessors), isRecordWithOwnHash(record));
        }
      };

  private ContentHash() {}

  /** The method that a compiler supplies is final. */
  static boolean isRecordWithOwnHash(Class<?> type) {
    try {
      return type.isRecord() && !Modifier.isFinal(type.getMethod("hashCode").getModifiers());
    } catch (NoSuchMethodException e) {
      throw new LinkageError("Every record has a hashCode", e);
    }
  }

  static int of(@Nullable Object value) {
    if (value == null) {
      return 0;
    } else if (value instanceof String || value instanceof Number) {
      return value.hashCode();
    } else if (value instanceof Enum<?> constant) {
      return constant.name().hashCode();
    } else if (value instanceof List<?> list) {
      return fold(1, list);
    } else if (value instanceof Object[] array) {
      return fold(1, Arrays.asList(array));
    } else if (value instanceof Set<?> set) {
      return set.stream().mapToInt(ContentHash::of).sum();
    } else if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream().mapToInt(e -> of(e.getKey()) ^ of(e.getValue())).sum();
    } else if (value instanceof Optional<?> optional) {
      return of(optional.orElse(null));
    } else if (value instanceof Record record) {
      // Its own hash follows its own equals, but may take in an enum's identity.
      boolean own = RECORDS.get(record.getClass()).overridesHashCode && !holdsEnum(record);
      return own ? record.hashCode() : fold(0, components(record));
    }
    // The content of a primitive array.
    return value.getClass().isArray()
        ? Arrays.deepHashCode(new Object[] {value}) - 31
        : value.hashCode();
  }

  private static int fold(int start, List<?> elements) {
    int hash = start;
    for (Object element : elements) {
      hash = 31 * hash + of(element);
    }
    return hash;
  }

  private static boolean holdsEnum(@Nullable Object value) {
    if (value instanceof Collection<?> elements) {
      return elements.stream().anyMatch(ContentHash::holdsEnum);
    } else if (value instanceof Object[] array) {
      return holdsEnum(Arrays.asList(array));
    } else if (value instanceof Map<?, ?> map) {
      return holdsEnum(map.keySet()) || holdsEnum(map.values());
    } else if (value instanceof Optional<?> optional) {
      return holdsEnum(optional.orElse(null));
    }
    return value instanceof Record record ? holdsEnum(components(record)) : value instanceof Enum;
  }

  private static List<?> components(Record record) {
    List<Method> accessors = RECORDS.get(record.getClass()).accessors;
    @Nullable Object[] components = new Object[accessors.size()];
    for (int i = 0; i < components.length; i++) {
      try {
        components[i] = accessors.get(i).invoke(record);
      } catch (ReflectiveOperationException e) {
        throw new IllegalArgumentException(
            "Cannot call " + accessors.get(i) + " in a grouping key", e);
      }
    }
    return Arrays.asList(components);
  }
}
