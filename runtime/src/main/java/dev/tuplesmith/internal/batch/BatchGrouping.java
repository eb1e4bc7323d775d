package dev.tuplesmith.internal.batch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.tuplesmith.internal.storm.Groupers;
import java.util.List;
import java.util.Set;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.generated.Grouping;
import org.apache.storm.grouping.CustomStreamGrouping;
import org.apache.storm.grouping.LoadAwareCustomStreamGrouping;
import org.apache.storm.grouping.LoadMapping;
import org.apache.storm.task.WorkerTopologyContext;
import org.apache.storm.utils.Utils;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for a subscriber's grouping. The sender asks the real one for each value, so this takes
 * a batch to the task that was chosen. Submitted topologies name this class.
 */
public final class BatchGrouping implements LoadAwareCustomStreamGrouping {
  private static final long serialVersionUID = 1;

  /** In Thrift's form, since Java cannot serialize a custom grouping's buffer. */
  private final byte[] original;

  private transient @Nullable CustomStreamGrouping grouper;
  private transient Set<Integer> tasks = Set.of();

  private BatchGrouping(Grouping original) {
    this.original = Utils.thriftSerialize(original);
  }

  private Grouping original() {
    return Utils.thriftDeserialize(Grouping.class, original);
  }

  public static Grouping around(Grouping original) {
    return original.is_set_direct()
        ? original
        : Grouping.custom_serialized(Utils.javaSerialize(new BatchGrouping(original)));
  }

  /** The grouping that the user gave, be it this one or one inside it. */
  public static Grouping inside(Grouping grouping) {
    boolean isOurs =
        grouping.is_set_custom_serialized()
            && new String(grouping.get_custom_serialized(), ISO_8859_1)
                .contains(BatchGrouping.class.getName());
    return isOurs
        ? Utils.javaDeserialize(grouping.get_custom_serialized(), BatchGrouping.class).original()
        : grouping;
  }

  /** For a harness, which has prepared the real grouper in a way of its own. */
  public static CustomStreamGrouping prepared(
      Grouping original, CustomStreamGrouping grouper, List<Integer> tasks) {
    BatchGrouping prepared = new BatchGrouping(original);
    prepared.grouper = grouper;
    prepared.tasks = Set.copyOf(tasks);
    return prepared;
  }

  @Override
  public void prepare(WorkerTopologyContext context, GlobalStreamId stream, List<Integer> targets) {
    grouper = Groupers.asInAWorker(context, stream, original(), targets);
    tasks = Set.copyOf(targets);
  }

  @Override
  public void refreshLoad(LoadMapping load) {
    if (grouper instanceof LoadAwareCustomStreamGrouping aware) {
      aware.refreshLoad(load);
    }
  }

  @Override
  public List<Integer> chooseTasks(int sender, List<Object> values) {
    CustomStreamGrouping real = requireNonNull(grouper);
    Batch batch = Batch.in(values);
    if (batch == null) {
      return real.chooseTasks(sender, values);
    } else if (batch.groupers != null) {
      batch.groupers.add(real);
    }
    return tasks.contains(batch.task) ? List.of(batch.task) : List.of();
  }
}
