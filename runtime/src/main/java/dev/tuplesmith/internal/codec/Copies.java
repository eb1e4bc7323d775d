package dev.tuplesmith.internal.codec;

import dev.tuplesmith.internal.codec.value.Watchers;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Shows the test kit the copies that copiers make. In a worker, nobody watches. */
public final class Copies {
  /** Is told, on any thread, of each field's value that was copied. */
  public interface Watcher {
    void copied(Codec<?> type, Object original, Object copy);
  }

  private static final Watchers<Watcher> WATCHERS = new Watchers<>();

  private Copies() {}

  public static void watch(Watcher watcher) {
    WATCHERS.add(watcher);
  }

  public static void unwatch(Watcher watcher) {
    WATCHERS.remove(watcher);
  }

  /** As the codec's {@code copy}. */
  public static <T> T of(StructCodec<T> codec, T value) {
    T copy = codec.copy(value);
    if (copy != value) {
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
    if (copy != value) {
      tell(codec, copy, field -> positions[field] < 0 ? null : source.get(positions[field]));
    }
    return copy;
  }

  private static <T> void tell(
      StructCodec<T> codec, T copy, IntFunction<@Nullable Object> originals) {
    for (Watcher watcher : WATCHERS.current()) {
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
