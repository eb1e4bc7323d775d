package dev.tuplesmith.internal.codec.value;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Warns of a set or a map that finds its keys in a way of its own, which a snapshot does not. */
public final class Lookups {
  public static final Watchers<Consumer<String>> WATCHERS = new Watchers<>();

  private static final Set<String> LOGGED = ConcurrentHashMap.newKeySet();
  private static final int KEYS_TRIED = 4;

  private Lookups() {}

  /** Whether this is a snapshot, or was made by {@code List.of} and its kin. */
  public static boolean isImmutable(Object container) {
    String name = container.getClass().getName();
    return name.startsWith("dev.tuplesmith.wire.Snapshot")
        || name.startsWith("java.util.ImmutableCollections$");
  }

  /** Whether this set or map is known to find a key by something other than {@code equals}. */
  public static boolean areItsOwn(Object table) {
    Class<?> type = table.getClass();
    if (type == HashMap.class
        || type == LinkedHashMap.class
        || type == HashSet.class
        || type == LinkedHashSet.class
        || isImmutable(table)) {
      return false;
    } else if (table instanceof SortedMap<?, ?> map) {
      return isUnusual(map.comparator());
    } else if (table instanceof SortedSet<?> set) {
      return isUnusual(set.comparator());
    }
    return table instanceof IdentityHashMap
        || ignoresCase(table instanceof Map<?, ?> map ? map.keySet() : (Set<?>) table);
  }

  private static boolean isUnusual(@Nullable Comparator<?> order) {
    return order != null
        && !order.equals(Comparator.naturalOrder())
        && !order.equals(Comparator.reverseOrder())
        && !order.getClass().getName().matches("com\\.google\\..*NaturalOrdering");
  }

  /** A wrapper or a library's map shows no comparator, so it is asked for a key that it lacks. */
  private static boolean ignoresCase(Set<?> keys) {
    int tried = 0;
    for (Object key : keys) {
      if (!(key instanceof String text) || ++tried > KEYS_TRIED) {
        break;
      }
      String upper = text.toUpperCase(Locale.ROOT);
      String other = upper.equals(text) ? text.toLowerCase(Locale.ROOT) : upper;
      if (!other.equals(text)) {
        return keys.contains(other) && keys.stream().noneMatch(other::equals);
      }
    }
    return false;
  }

  public static void warn(String field, Object type, Object table) {
    String warning =
        "The field '%s' (%s) was given a %s that finds its keys in a way of its own, such as by ignoring case. The field holds a copy that finds them by equals. To keep a comparator, declare it as a %s."
            .formatted(
                field,
                type,
                table.getClass().getName(),
                table instanceof Map ? "SortedMap" : "SortedSet");
    if (LOGGED.add(warning)) {
      LoggerFactory.getLogger(Lookups.class).warn(warning);
    }
    WATCHERS.current().forEach(watcher -> watcher.accept(warning));
  }
}
