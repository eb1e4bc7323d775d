package dev.tuplesmith.internal.storm;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.storm.bolt.JoinBolt;
import org.apache.storm.utils.Utils;
import org.jspecify.annotations.Nullable;

/**
 * What a {@code JoinBolt} was told to do, which it keeps to itself. Pinned by {@code
 * JoinCheckTest}.
 *
 * @param byStream whether its sides are named by stream id, and not by component
 */
public record Join(boolean byStream, List<Side> sides, List<Path> selected, String outputStream) {
  /**
   * A field, and the keys to follow from it through maps.
   *
   * @param side null if any side will do
   */
  public record Path(@Nullable String side, List<String> steps) {
    public String field() {
      return steps.get(0);
    }

    @Override
    public String toString() {
      return String.join(".", steps);
    }
  }

  /**
   * One input of the join.
   *
   * @param partner the key of the earlier side that it is joined to; null for the first
   * @param needed whether the join yields nothing without it
   */
  public record Side(String name, Path key, @Nullable Path partner, boolean needed) {}

  /** Null for a subclass, which may have rules of its own, and if Storm's fields have changed. */
  public static @Nullable Join of(JoinBolt bolt) {
    if (bolt.getClass() != JoinBolt.class) {
      return null;
    }
    try {
      List<Side> sides = new ArrayList<>();
      for (Map.Entry<?, ?> side : ((Map<?, ?>) require(bolt, "joinCriteria")).entrySet()) {
        Object info = side.getValue();
        Object partner = read(info, "other");
        sides.add(
            new Side(
                side.getKey().toString(),
                pathOf(require(info, "field")),
                partner == null ? null : pathOf(partner),
                !"LEFT".equals(String.valueOf(read(info, "joinType")))));
      }
      List<Path> selected = new ArrayList<>();
      for (Object selector : (Object[]) require(bolt, "outputFields")) {
        selected.add(pathOf(selector));
      }
      return new Join(
          read(bolt, "selectorType") == JoinBolt.Selector.STREAM,
          sides,
          selected,
          Objects.toString(read(bolt, "outputStreamName"), Utils.DEFAULT_STREAM_ID));
    } catch (ReflectiveOperationException | RuntimeException changed) {
      return null;
    }
  }

  private static Path pathOf(Object selector) throws ReflectiveOperationException {
    return new Path(
        (String) read(selector, "streamName"), List.of((String[]) require(selector, "field")));
  }

  private static Object require(Object owner, String name) throws ReflectiveOperationException {
    return Objects.requireNonNull(read(owner, name));
  }

  private static @Nullable Object read(Object owner, String name)
      throws ReflectiveOperationException {
    Field field = owner.getClass().getDeclaredField(name);
    field.setAccessible(true);
    return field.get(owner);
  }
}
