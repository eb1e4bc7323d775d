package dev.tuplesmith.internal.codec;

import dev.tuplesmith.wire.Codec;
import dev.tuplesmith.wire.StructCodec;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Shows the test kit the copies that copiers make. In a worker, nobody watches. */
public final class Copies {
  /** Is told, on any thread, of each field's value that was copied. */
  public interface Watcher {
    void copied(Codec<?> type, Object original, Object copy);
  }

  // Weak, so that a harness which is never closed does not stay for good.
  private static final Set<Watcher> WATCHERS = Collections.newSetFromMap(new WeakHashMap<>());
  private static volatile boolean watched;

  private Copies() {}

  public static synchronized void watch(Watcher watcher) {
    WATCHERS.add(watcher);
    watched = true;
  }

  public static synchronized void unwatch(Watcher watcher) {
    WATCHERS.remove(watcher);
    watched = !WATCHERS.isEmpty();
  }

  private static synchronized List<Watcher> watchers() {
    return List.copyOf(WATCHERS);
  }

  /** As the codec's {@code copy}. */
  public static <T> T of(StructCodec<T> codec, T value) {
    T copy = codec.copy(value);
    if (copy != value && watched) {
      tell(codec, copy, field -> codec.get(value, field));
    }
    return copy;
  }

  /**
   * As {@link #of(StructCodec, Object)}, for a value whose fields came from these positions of a
   * list.
   */
  public static <T> T of(StructCodec<T> codec, T value, List<?> source, int[] positions) {
    T copy = codec.copy(value);
    if (copy != value && watched) {
      tell(codec, copy, field -> positions[field] < 0 ? null : source.get(positions[field]));
    }
    return copy;
  }

  private static <T> void tell(
      StructCodec<T> codec, T copy, IntFunction<@Nullable Object> originals) {
    for (Watcher watcher : watchers()) {
      for (int i = 0; i < codec.fields().size(); i++) {
        Object original = originals.apply(i);
        Object copied = codec.get(copy, i);
        if (original != null && copied != null && original != copied) {
          watcher.copied(codec.fields().get(i).codec(), original, copied);
        }
      }
    }
  }
}
