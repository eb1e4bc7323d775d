package dev.tuplesmith.internal.graph;

import dev.tuplesmith.Key;
import dev.tuplesmith.internal.component.grouping.KeyGrouping;
import dev.tuplesmith.internal.storm.ObjectGraph;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.apache.storm.generated.Grouping;
import org.apache.storm.grouping.PartialKeyGrouping;
import org.apache.storm.tuple.Fields;

/**
 * What can be told of a grouping.
 *
 * @param fields those that it hashes
 * @param keys the same fields with their types, if it is {@code byKey} and was given those
 */
public record Partitioning(Rule rule, String name, List<String> fields, List<Key<?>> keys) {
  /** How a tuple's task is chosen. */
  public enum Rule {
    WITHOUT_KEY,
    BY_EMITTER,
    BY_HASH_CODE,
    BY_PARTIAL_KEY,
    BY_CONTENT,
    UNKNOWN
  }

  private static final String LOCAL = "localOrShuffle";

  public static Partitioning of(Grouping grouping) {
    return switch (grouping.getSetField()) {
      case FIELDS ->
          grouping.get_fields().isEmpty()
              ? keyless(Rule.WITHOUT_KEY, "global")
              : new Partitioning(Rule.BY_HASH_CODE, "fields", grouping.get_fields(), List.of());
      case DIRECT -> keyless(Rule.BY_EMITTER, "direct");
      case LOCAL_OR_SHUFFLE -> keyless(Rule.WITHOUT_KEY, LOCAL);
      case CUSTOM_OBJECT ->
          keyless(Rule.UNKNOWN, grouping.get_custom_object().get_full_class_name());
      case CUSTOM_SERIALIZED -> custom(grouping.get_custom_serialized());
      default -> keyless(Rule.WITHOUT_KEY, grouping.getSetField().name().toLowerCase(Locale.ROOT));
    };
  }

  private static Partitioning custom(byte[] serialized) {
    ObjectGraph copy;
    try {
      copy = new ObjectGraph(serialized);
    } catch (IOException | ClassNotFoundException | RuntimeException | LinkageError e) {
      return keyless(Rule.UNKNOWN, "custom");
    }
    if (copy.root() instanceof KeyGrouping byKey) {
      return new Partitioning(Rule.BY_CONTENT, "byKey", byKey.fields(), byKey.keys());
    }
    Class<?> type = copy.root().getClass();
    return copy.outermost(Fields.class)
        .filter(fields -> type == PartialKeyGrouping.class)
        .map(
            fields ->
                new Partitioning(Rule.BY_PARTIAL_KEY, "partialKey", fields.toList(), List.of()))
        .orElse(keyless(Rule.UNKNOWN, type.isAnonymousClass() ? "custom" : type.getSimpleName()));
  }

  private static Partitioning keyless(Rule rule, String name) {
    return new Partitioning(rule, name, List.of(), List.of());
  }

  /** Whether each tuple goes to one task, whichever that may be. */
  public boolean shuffles() {
    return rule == Rule.WITHOUT_KEY && !name.equals("global") && !name.equals("all");
  }

  /** Whether it may keep every tuple in its worker. */
  public boolean prefersOwnWorker() {
    return name.equals(LOCAL) || rule == Rule.UNKNOWN || rule == Rule.BY_EMITTER;
  }

  @Override
  public String toString() {
    return fields.isEmpty() ? name : name + "(" + String.join(", ", fields) + ")";
  }
}
