package dev.tuplesmith.internal.codec.value;

import dev.tuplesmith.wire.InvalidValueException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Bounds the recursion over a value, which may be cyclic, and finds it enough stack. */
public final class Nesting {
  private static final ThreadLocal<int[]> DEPTH = ThreadLocal.withInitial(() -> new int[1]);

  private Nesting() {}

  /** Does the work one level further down. */
  public static <R extends @Nullable Object> R deeper(Supplier<R> work) {
    int[] depth = DEPTH.get();
    try {
      int level = ++depth[0];
      if (level > Limits.MAX_DEPTH) {
        throw Misfits.tooDeep();
      }
      return DeepStack.hasRoomFor(level) ? work.get() : DeepStack.run(() -> from(level, work));
    } finally {
      depth[0]--;
    }
  }

  private static <R extends @Nullable Object> R from(int level, Supplier<R> work) {
    DEPTH.get()[0] = level;
    try {
      return work.get();
    } finally {
      DEPTH.remove();
    }
  }

  /** As {@link #deeper}, but a {@code toString} must not throw. */
  public static String show(Supplier<String> text) {
    try {
      return deeper(text);
    } catch (InvalidValueException e) {
      if (DEPTH.get()[0] > 0) {
        throw e;
      }
      return "(" + e.getMessage() + ")";
    }
  }
}
