package dev.tuplesmith.internal.codec.shared;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a snapshot holds where only the original can answer. Readers take turns, since even a
 * look-up may change a map, as it does one in access order.
 */
public final class Views {
  /** Gives the accepted form of something that the original holds. */
  public interface Parts {
    @Nullable Object accepted(int part, @Nullable Object held);
  }

  private Views() {}

  public static Set<@Nullable Object> ofSet(Set<?> original, @Nullable Object[] accepted) {
    return new AbstractSet<@Nullable Object>() {
      @Override
      public Iterator<@Nullable Object> iterator() {
        return Arrays.asList(accepted).iterator();
      }

      @Override
      public int size() {
        return accepted.length;
      }

      @Override
      public boolean contains(@Nullable Object element) {
        synchronized (original) {
          return original.contains(element);
        }
      }
    };
  }

  @SuppressWarnings("unchecked") // Nothing is put into it.
  public static Map<@Nullable Object, @Nullable Object> ofMap(Map<?, ?> original, Parts parts) {
    return new MapView((Map<@Nullable Object, @Nullable Object>) original, parts);
  }

  private static final class MapView extends AbstractMap<@Nullable Object, @Nullable Object> {
    private final Map<@Nullable Object, @Nullable Object> original;
    private final Parts parts;

    MapView(Map<@Nullable Object, @Nullable Object> original, Parts parts) {
      this.original = original;
      this.parts = parts;
    }

    @Override
    public @Nullable Object get(@Nullable Object key) {
      synchronized (original) {
        Object value = original.get(key);
        return value == null ? null : parts.accepted(1, value);
      }
    }

    @Override
    public @Nullable Object getOrDefault(@Nullable Object key, @Nullable Object otherwise) {
      synchronized (original) {
        Object value = original.getOrDefault(key, otherwise);
        return value == null || value == otherwise ? value : parts.accepted(1, value);
      }
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
      synchronized (original) {
        return original.containsKey(key);
      }
    }

    @Override
    public int size() {
      return original.size();
    }

    @Override
    public Set<Entry<@Nullable Object, @Nullable Object>> entrySet() {
      return new AbstractSet<>() {
        @Override
        public Iterator<Entry<@Nullable Object, @Nullable Object>> iterator() {
          List<Entry<@Nullable Object, @Nullable Object>> now = new ArrayList<>();
          synchronized (original) {
            original.forEach(
                (key, value) ->
                    now.add(
                        new SimpleImmutableEntry<@Nullable Object, @Nullable Object>(
                            parts.accepted(0, key), parts.accepted(1, value))));
          }
          return now.iterator();
        }

        @Override
        public int size() {
          return original.size();
        }
      };
    }
  }
}
