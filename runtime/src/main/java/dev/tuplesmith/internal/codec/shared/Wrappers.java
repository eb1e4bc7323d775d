package dev.tuplesmith.internal.codec.shared;

import dev.tuplesmith.internal.codec.Contents;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.wire.Snapshots;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.Spliterator;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Sees through the JDK's wrappers of sets and maps, which pass every question on to what they wrap.
 */
final class Wrappers {
  private static final ClassValue<Boolean> IS_WRAPPER =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return type.getName()
              .matches(
                  "java\\.util\\.Collections\\$((Unmodifiable|Synchronized|Checked)(Sequenced)?(Set|Map)|SetFromMap)");
        }
      };

  private Wrappers() {}

  /** The set or map that answers for this one, which is mostly the container itself. */
  static Object inside(Object container) {
    if (!IS_WRAPPER.get(container.getClass())) {
      return container;
    }
    Object wrapped = wrappedBy(container);
    if (wrapped instanceof Snapshots.SerialForm form) {
      wrapped = form.snapshot;
    }
    if (wrapped instanceof Map<?, ?> map) {
      return inside(container instanceof Set ? map.keySet() : map);
    }
    return wrapped instanceof Set ? inside(wrapped) : sortedCopyOrSelf(container);
  }

  /** For a wrapper of what showed only its serial form, as Guava's sorted collections do. */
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
  private static @Nullable Object wrappedBy(Object wrapper) {
    try (FirstField stream = new FirstField(wrapper)) {
      stream.writeObject(wrapper);
      return stream.found;
    } catch (IOException e) {
      throw Misfits.failed("cannot look inside a " + wrapper.getClass().getName(), e);
    }
  }

  private static final class FirstField extends ObjectOutputStream {
    private final Object owner;
    private @Nullable Object found;

    FirstField(Object owner) throws IOException {
      super(OutputStream.nullOutputStream());
      this.owner = owner;
      enableReplaceObject(true);
    }

    @Override
    protected @Nullable Object replaceObject(Object met) {
      if (met == owner) {
        return met;
      } else if (found == null) {
        found = met;
      }
      return null;
    }
  }
}
