package dev.tuplesmith.internal.codec.value;

import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the cost of filling a set or a map in proportion to its size. A hash table searches keys
 * that share a hash one by one unless it can order them, and such keys are easy to make.
 */
public final class Collisions {
  public static final int MAX = 8192;

  private static final Collisions TOO_FEW_TO_COUNT = new Collisions(null, true);

  private final @Nullable Map<Integer, Integer> countByHash;
  private final boolean ordersKeys;

  private Collisions(@Nullable Map<Integer, Integer> countByHash, boolean ordersKeys) {
    this.ordersKeys = ordersKeys;
    this.countByHash = countByHash;
  }

  /** A counter for one collection of this size. */
  public static Collisions among(int size) {
    return size <= MAX ? TOO_FEW_TO_COUNT : new Collisions(new HashMap<>(), true);
  }

  /** A counter for a table that never orders its keys, as {@code Hashtable} does not. */
  public static Collisions amongUnordered(int size) {
    return size <= MAX ? TOO_FEW_TO_COUNT : new Collisions(new HashMap<>(), false);
  }

  /** Returns the key, unless too many before it had its hash. */
  public @Nullable Object admit(@Nullable Object key) {
    if (countByHash != null
        && key != null
        && !(ordersKeys && isOrdered(key))
        && countByHash.merge(key.hashCode(), 1, Integer::sum) > MAX) {
      throw Misfits.of("more than " + MAX + " elements or keys have the same hash code");
    }
    return key;
  }

  private static boolean isOrdered(Object key) {
    return key instanceof String || key instanceof Number || key instanceof UUID;
  }
}
