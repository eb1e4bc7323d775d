package dev.tuplesmith.internal.codec.value;

import dev.tuplesmith.wire.InvalidValueException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Bounds the recursion over shared objects, which nothing has checked for cycles. */
public final class Nesting {
  private static final ThreadLocal<int[]> DEPTH = ThreadLocal.withInitial(() -> new int[1]);

  private Nesting() {}

  /** Does the work one level further down. */
  public static <R extends @Nullable Object> R deeper(Supplier<R> work) {
    int[] depth = DEPTH.get();
    try {
      if (++depth[0] > Limits.MAX_DEPTH) {
        throw Misfits.tooDeep();
      }
      return work.get();
    } finally {
      depth[0]--;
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
