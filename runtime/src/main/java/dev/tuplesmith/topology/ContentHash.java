package dev.tuplesmith.topology;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The hash that a field's codec would give, for a value whose declared type is not known. */
final class ContentHash {
  private static final ClassValue<Method[]> ACCESSORS =
      new ClassValue<>() {
        @Override
        protected Method[] computeValue(Class<?> record) {
          Method[] accessors =
              Arrays.stream(record.getRecordComponents())
                  .map(RecordComponent::getAccessor)
                  .toArray(Method[]::new);
          Method.setAccessible(accessors, true);
          return accessors;
        }
      };

  private ContentHash() {}

  static int of(@Nullable Object value) {
    if (value == null) {
      return 0;
    } else if (value instanceof String || value instanceof Number) {
      return value.hashCode();
    } else if (value instanceof Enum<?> constant) {
      return constant.name().hashCode();
    } else if (value instanceof List<?> list) {
      return ofSequence(list);
    } else if (value instanceof Object[] array) {
      return ofSequence(Arrays.asList(array));
    } else if (value instanceof Set<?> set) {
      return set.stream().mapToInt(ContentHash::of).sum();
    } else if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream().mapToInt(e -> of(e.getKey()) ^ of(e.getValue())).sum();
    } else if (value instanceof Optional<?> optional) {
      return of(optional.orElse(null));
    } else if (value instanceof Record record) {
      return ofRecord(record);
    }
    // The content of a primitive array, and any other object's own hash.
    return Arrays.deepHashCode(new Object[] {value}) - 31;
  }

  private static int ofSequence(List<?> elements) {
    int hash = 1;
    for (Object element : elements) {
      hash = 31 * hash + of(element);
    }
    return hash;
  }

  private static int ofRecord(Record record) {
    int hash = 0;
    for (Method accessor : ACCESSORS.get(record.getClass())) {
      try {
        hash = 31 * hash + of(accessor.invoke(record));
      } catch (ReflectiveOperationException e) {
        throw new IllegalArgumentException("Cannot read " + accessor + " of a grouping key", e);
      }
    }
    return hash;
  }
}
