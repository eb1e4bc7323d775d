package dev.tuplesmith.internal.codec.shared;

import dev.tuplesmith.internal.codec.Contents;
import dev.tuplesmith.internal.codec.value.Hooks;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.wire.Snapshots;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.OutputStream;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.Spliterator;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Sees through the JDK's wrappers and Guava's views, which pass questions on to what they hold. */
public final class Wrappers {
  private enum Sort {
    WRAPPER,
    VIEW,
    NEITHER
  }

  private static final ClassValue<Sort> SORTS =
      new ClassValue<>() {
        @Override
        protected Sort computeValue(Class<?> type) {
          if (type.getName()
              .matches(
                  "java\\.util\\.Collections\\$((Unmodifiable|Synchronized|Checked)((Sequenced)?(Set|Map)|(RandomAccess)?List)|SetFromMap)")) {
            return Sort.WRAPPER;
          }
          boolean isView =
              type.getName()
                  .matches("com\\.google\\.common\\.collect\\.(Maps|Sets)\\$(?!Unmodifiable).*");
          return isView && (Map.class.isAssignableFrom(type) || Set.class.isAssignableFrom(type))
              ? Sort.VIEW
              : Sort.NEITHER;
        }
      };

  private Wrappers() {}

  /** The container that answers for this one, which is mostly the container itself. */
  static Object inside(Object container) {
    return switch (SORTS.get(container.getClass())) {
      case WRAPPER -> insideWrapper(container);
      case VIEW -> Origin.hidesLookups(container) ? container : sortedCopyOrSelf(container);
      case NEITHER -> container;
    };
  }

  private static Object insideWrapper(Object wrapper) {
    Object wrapped = wrappedBy(wrapper);
    if (wrapped instanceof Snapshots.SerialForm form) {
      wrapped = form.snapshot;
    }
    if (wrapper instanceof List) {
      return wrapped instanceof List ? inside(wrapped) : wrapper;
    } else if (wrapped instanceof Map<?, ?> map) {
      return inside(wrapper instanceof Set ? map.keySet() : map);
    }
    return wrapped instanceof Set ? inside(wrapped) : sortedCopyOrSelf(wrapper);
  }

  /** The sets and maps that one of Guava's views is made of. Any other container has none. */
  static List<Object> behind(Object container) {
    if (SORTS.get(container.getClass()) != Sort.VIEW) {
      return List.of();
    }
    List<Object> tables = new ArrayList<>();
    for (Field field : Hooks.ownFieldsOf(container.getClass()).toList()) {
      try {
        // The fields that are not final keep views of this view.
        if (Modifier.isFinal(field.getModifiers()) && field.trySetAccessible()) {
          tables.add(field.get(container));
        }
      } catch (IllegalAccessException e) {
        throw Misfits.failed("cannot look inside a " + container.getClass().getName(), e);
      }
    }
    tables.removeIf(held -> !(held instanceof Set || held instanceof Map));
    return List.copyOf(tables);
  }

  /** For a view, and for a wrapper of what showed only its serial form. */
  @SuppressWarnings("unchecked") // The comparator has compared these keys.
  private static Object sortedCopyOrSelf(Object wrapper) {
    Set<?> keys = wrapper instanceof Map<?, ?> map ? map.keySet() : (Set<?>) wrapper;
    Spliterator<?> traits = keys.spliterator();
    if (!traits.hasCharacteristics(Spliterator.SORTED)) {
      return wrapper;
    }
    Flavor tree =
        Objects.requireNonNull(Flavors.of(wrapper instanceof Map ? TreeMap.class : TreeSet.class));
    return tree.holding(
        Contents.flatten(wrapper), 0, (Comparator<Object>) traits.getComparator(), Object.class);
  }

  /** The field is closed to reflection, but a wrapper shows it to an object stream. */
  public static @Nullable Object wrappedBy(Object wrapper) {
    try (FirstField stream = new FirstField()) {
      stream.writeObject(wrapper);
      return stream.found;
    } catch (IOException e) {
      throw Misfits.failed("cannot look inside a " + wrapper.getClass().getName(), e);
    }
  }

  private static final class FirstField extends ObjectOutputStream {
    private boolean isInside;
    private @Nullable Object found;

    FirstField() throws IOException {
      super(OutputStream.nullOutputStream());
      enableReplaceObject(true);
    }

    /** Nobody reads the stream, and this is most of its cost. */
    @Override
    protected void writeClassDescriptor(ObjectStreamClass type) {}

    @Override
    protected @Nullable Object replaceObject(Object met) {
      if (!isInside) {
        isInside = true;
        return met;
      } else if (found == null) {
        found = met;
      }
      return null;
    }
  }
}
