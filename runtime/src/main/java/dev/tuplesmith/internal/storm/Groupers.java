package dev.tuplesmith.internal.storm;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.storm.daemon.GrouperFactory;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.generated.Grouping;
import org.apache.storm.grouping.CustomStreamGrouping;
import org.apache.storm.grouping.LoadAwareCustomStreamGrouping;
import org.apache.storm.grouping.LoadAwareShuffleGrouping;
import org.apache.storm.grouping.LoadMapping;
import org.apache.storm.grouping.ShuffleGrouping;
import org.apache.storm.task.WorkerTopologyContext;
import org.apache.storm.utils.Utils;
import org.jspecify.annotations.Nullable;

/**
 * Storm's own groupers, less their chance and their view of the load. Pinned by {@code
 * HarnessRoutingTest}.
 */
public final class Groupers {
  private Groupers() {}

  /** A prepared grouper, or null for a direct grouping. */
  public static @Nullable CustomStreamGrouping of(
      WorkerTopologyContext worker, GlobalStreamId stream, Grouping grouping, List<Integer> tasks) {
    if (grouping.is_set_direct()) {
      return null;
    }
    if (isRandom(grouping)) {
      ShuffleGrouping inTurn = new ShuffleGrouping();
      inTurn.prepare(worker, stream, tasks);
      ((List<?>) Insides.require(ShuffleGrouping.class, "choices", inTurn))
          .sort(Comparator.comparing(choice -> (Integer) ((List<?>) choice).get(0)));
      return inTurn;
    }
    LoadAwareCustomStreamGrouping grouper = asInAWorker(worker, stream, grouping, tasks);
    LoadMapping idle = new LoadMapping();
    idle.setLocal(tasks.stream().collect(Collectors.toMap(task -> task, task -> 0.0)));
    grouper.refreshLoad(idle);
    return grouper;
  }

  /** The very grouper that a worker makes. */
  public static LoadAwareCustomStreamGrouping asInAWorker(
      WorkerTopologyContext worker, GlobalStreamId stream, Grouping grouping, List<Integer> tasks) {
    return GrouperFactory.mkGrouper(
        worker,
        stream.get_componentId(),
        stream.get_streamId(),
        worker.getComponentOutputFields(stream),
        grouping,
        tasks,
        worker.getConf());
  }

  private static boolean isRandom(Grouping grouping) {
    if (grouping.is_set_custom_serialized()) {
      Class<?> custom =
          Utils.javaDeserialize(grouping.get_custom_serialized(), Object.class).getClass();
      return custom == ShuffleGrouping.class || custom == LoadAwareShuffleGrouping.class;
    }
    return grouping.is_set_shuffle()
        || grouping.is_set_local_or_shuffle()
        || grouping.is_set_none();
  }
}
