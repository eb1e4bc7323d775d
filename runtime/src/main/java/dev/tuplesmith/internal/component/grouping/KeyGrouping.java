package dev.tuplesmith.internal.component.grouping;

import dev.tuplesmith.Key;
import dev.tuplesmith.internal.component.Declared;
import dev.tuplesmith.internal.component.Input;
import dev.tuplesmith.internal.component.StreamSchemas;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.grouping.CustomStreamGrouping;
import org.apache.storm.task.WorkerTopologyContext;
import org.apache.storm.tuple.Fields;

/** The grouping behind {@code Groupings.byKey}. Once prepared, any thread may use it. */
@SuppressWarnings("serial") // The lists are the JDK's immutable ones.
public final class KeyGrouping implements CustomStreamGrouping {
  private static final long serialVersionUID = 1;

  private final List<String> fields;
  private final List<Key<?>> keys;
  private transient ToIntFunction<List<?>> hasher = values -> 0;
  private transient List<List<Integer>> choices = List.of();

  private KeyGrouping(List<String> fields, List<Key<?>> keys) {
    if (fields.isEmpty() || Set.copyOf(fields).size() < fields.size()) {
      throw new IllegalArgumentException(
          "byKey needs one or more fields, each once, but got " + fields);
    }
    this.fields = fields;
    this.keys = keys;
  }

  public static KeyGrouping ofKeys(List<Key<?>> keys) {
    for (Key<?> key : keys) {
      if (KeyPlan.holdsOpaque(key)) {
        throw new IllegalArgumentException(
            "%s holds an opaque value, whose hash may differ in each JVM. If its hashCode does not, use byKey(\"%s\")"
                .formatted(key, key.name()));
      }
    }
    return new KeyGrouping(keys.stream().map(Key::name).toList(), keys);
  }

  public static KeyGrouping ofNames(List<String> fields) {
    return new KeyGrouping(fields, List.of());
  }

  public List<String> fields() {
    return fields;
  }

  /** One for each field, or none if the grouping was given only names. */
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
    StreamSchemas schemas = new StreamSchemas(context.getRawTopology());
    String source = stream.get_componentId();
    String id = stream.get_streamId();
    Input input = new Input(source, id, declared, () -> schemas.of(source, id));
    Supplier<Declared> consumer =
        () -> Declared.ask(context.getRawTopology(), context.getComponentId(tasks.get(0)));
    hasher = new KeyPlan(fields, keys, input, consumer).hasher();
    choices = tasks.stream().sorted().map(List::of).toList();
  }

  @Override
  public List<Integer> chooseTasks(int taskId, List<Object> values) {
    return choices.get(Math.floorMod(hasher.applyAsInt(values), choices.size()));
  }

  @Override
  public String toString() {
    return "byKey(" + String.join(", ", fields) + ")";
  }
}
