package dev.tuplesmith.internal.codec;

import dev.tuplesmith.internal.codec.value.DeepStack;
import dev.tuplesmith.internal.codec.value.Limits;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.wire.InvalidValueException;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a value whose shared parts make it too large to check and copy, since each is visited
 * once for every way that leads to it.
 *
 * <p>Counting would slow every value. Instead, the {@code depth} that codecs hand down also says,
 * above the bits of the level, how many more times the ways may double. If that runs out, the value
 * is measured.
 */
public final class Expansion {
  private static final int DOUBLING = Integer.highestOneBit(Limits.MAX_DEPTH) << 1;

  /** Added to a depth, it makes {@link #branch} throw once the copies might fill the heap. */
  public static final int WATCHED =
      (Math.min(
                  22,
                  Integer.numberOfTrailingZeros(
                      Integer.highestOneBit(Limits.MAX_FRAME_BYTES / 128)))
              + 1)
          * DOUBLING;

  // About how many bytes of the heap a copy takes.
  private static final int COLLECTION_BYTES = 64;
  private static final int PART_BYTES = 16;

  /** Tells the caller that added {@link #WATCHED} to measure the value, and to start again. */
  public static final class Suspected extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Suspected() {
      super(null, null, false, false);
    }
  }

  private final IdentityHashMap<Object, Long> sizes = new IdentityHashMap<>();
  private long repeated;

  private Expansion() {}

  /** How many structs stand around a value at this depth. */
  public static int level(int depth) {
    return depth & (DOUBLING - 1);
  }

  /** The depth of the parts of a value that has this many. */
  public static int branch(int depth, int parts) {
    if (depth < DOUBLING || parts <= 1) {
      return depth;
    }
    int left = depth - DOUBLING * (Integer.SIZE - Integer.numberOfLeadingZeros(parts - 1));
    if (left < DOUBLING) {
      throw new Suspected();
    }
    return left;
  }

  /** Refuses the value if what it repeats would by itself be more than a frame holds. */
  public static void measure(Codec<?> type, @Nullable Object value, String name) {
    Expansion expansion = new Expansion();
    expansion.sizeOf(type, value, 0);
    if (expansion.isTooLarge()) {
      throw Misfits.tooLarge().within(name);
    }
  }

  private boolean isTooLarge() {
    return repeated > Limits.MAX_FRAME_BYTES;
  }

  private long sizeOf(Codec<?> type, @Nullable Object value, int depth) {
    if (isTooLarge()) {
      // The sizes would go on doubling, until they overflow.
      return 0;
    }
    Long known = sizes.get(value);
    if (known != null) {
      repeated += known;
      return known;
    }
    long size = sizeOfParts(type, value, depth);
    if (size > 0) {
      sizes.put(value, size);
    }
    return size;
  }

  /** A misfit or a cycle ends the count, and is named when the value is accepted or written. */
  private long sizeOfParts(Codec<?> type, @Nullable Object value, int depth) {
    if (value == null || depth > 4 * Limits.MAX_DEPTH) {
      return 0;
    }
    if (!DeepStack.hasRoomFor(depth)) {
      return DeepStack.run(() -> sizeOfParts(type, value, depth));
    }
    long[] size = {value instanceof Collection || value instanceof Map ? COLLECTION_BYTES : 0};
    try {
      @SuppressWarnings("unchecked")
      Codec<Object> rules = (Codec<Object>) type;
      rules.visitParts(
          value,
          (step, partType, part) -> {
            if (step.isEmpty()) {
              size[0] = sizeOfParts(partType, part, depth + 1);
            } else {
              sizes.putIfAbsent(value, 0L);
              size[0] += PART_BYTES + sizeOf(partType, part, depth + 1);
            }
          });
    } catch (ClassCastException | InvalidValueException misfit) {
      return size[0];
    }
    return size[0];
  }
}
