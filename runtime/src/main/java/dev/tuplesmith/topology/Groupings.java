package dev.tuplesmith.topology;

import dev.tuplesmith.Key;
import dev.tuplesmith.internal.component.grouping.KeyGrouping;
import java.util.List;
import java.util.stream.Stream;
import org.apache.storm.grouping.CustomStreamGrouping;

/** Groupings for {@code customGrouping}. */
public final class Groupings {
  private Groupings() {}

  /**
   * Sends equal keys to the same task from every JVM, enums and nested values included. Each value
   * is first converted to its field's declared type. Where Storm hashes a key soundly, this picks
   * the task that {@code fieldsGrouping} picks. The hash is frozen.
   *
   * @throws IllegalArgumentException if a field is named twice, or holds an opaque value
   */
  public static CustomStreamGrouping byKey(Key<?> first, Key<?>... more) {
    return KeyGrouping.ofKeys(Stream.concat(Stream.of(first), Stream.of(more)).toList());
  }

  /**
   * As {@link #byKey(Key, Key...)}, by the fields' names in Storm: for topologies that are wired
   * from configuration, and for fields of any type. A field's declared type is the one that the
   * consuming bolt reads it as. Without one, values are hashed as they come, unless only their
   * stream's type can hash them soundly, as for a class with no {@code hashCode}.
   *
   * @throws IllegalArgumentException if there is no field, or one is named twice
   */
  public static CustomStreamGrouping byKey(String... fields) {
    return KeyGrouping.ofNames(List.of(fields));
  }
}
