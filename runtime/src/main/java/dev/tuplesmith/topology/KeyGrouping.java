package dev.tuplesmith.topology;

import dev.tuplesmith.Key;
import dev.tuplesmith.internal.grouping.ConsumerKeys;
import dev.tuplesmith.internal.grouping.KeyPart;
import dev.tuplesmith.internal.grouping.KeyedGrouping;
import java.util.List;
import java.util.Set;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.grouping.CustomStreamGrouping;
import org.apache.storm.task.WorkerTopologyContext;
import org.apache.storm.tuple.Fields;

/**
 * The grouping behind {@link Groupings#byKey}. Once prepared, any thread may use it. Submitted
 * topologies name this class and its fields.
 */
@SuppressWarnings("serial") // The lists are the JDK's immutable ones.
final class KeyGrouping implements CustomStreamGrouping, KeyedGrouping {
  private static final long serialVersionUID = 1;

  private final List<String> fields;
  private final List<Key<?>> keys;
  private transient KeyPart[] parts = {};
  private transient List<List<Integer>> choices = List.of();

  private KeyGrouping(List<String> fields, List<Key<?>> keys) {
    if (fields.isEmpty() || Set.copyOf(fields).size() < fields.size()) {
      throw new IllegalArgumentException(
          "byKey needs one or more fields, each once, but got " + fields);
    }
    this.fields = fields;
    this.keys = keys;
  }

  static KeyGrouping ofKeys(List<Key<?>> keys) {
    for (Key<?> key : keys) {
      if (KeyPart.holdsOpaque(key)) {
        throw new IllegalArgumentException(
            "%s holds an opaque value, whose hash may differ in each JVM. If its hashCode does not, use byKey(\"%s\")"
                .formatted(key, key.name()));
      }
    }
    return new KeyGrouping(keys.stream().map(Key::name).toList(), keys);
  }

  static KeyGrouping ofNames(List<String> fields) {
    return new KeyGrouping(fields, List.of());
  }

  @Override
  public List<String> fields() {
    return fields;
  }

  @Override
  public List<Key<?>> keys() {
    return keys;
  }

  @Override
  public void prepare(WorkerTopologyContext context, GlobalStreamId stream, List<Integer> tasks) {
    Fields declared = context.getComponentOutputFields(stream);
    for (String field : fields) {
      if (!declared.contains(field)) {
        throw new IllegalArgumentException(
            "Cannot group by '%s': component '%s', stream '%s' has only %s"
                .formatted(field, stream.get_componentId(), stream.get_streamId(), declared));
      }
    }
    ConsumerKeys consumer = keys.isEmpty() ? ConsumerKeys.of(context, stream, tasks.get(0)) : null;
    parts = new KeyPart[fields.size()];
    for (int i = 0; i < parts.length; i++) {
      Key<?> key = consumer == null ? keys.get(i) : consumer.keyOf(fields.get(i));
      parts[i] =
          key == null
              ? KeyPart.untyped(declared.fieldIndex(fields.get(i)))
              : KeyPart.typed(key, declared);
    }
    choices = tasks.stream().sorted().map(List::of).toList();
  }

  @Override
  public List<Integer> chooseTasks(int taskId, List<Object> values) {
    int hash = 1;
    for (KeyPart part : parts) {
      hash = 31 * hash + part.hash(values);
    }
    return choices.get(Math.floorMod(hash, choices.size()));
  }

  @Override
  public String toString() {
    return "byKey(" + String.join(", ", fields) + ")";
  }
}
