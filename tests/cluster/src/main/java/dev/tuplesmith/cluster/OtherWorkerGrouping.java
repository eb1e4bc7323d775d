package dev.tuplesmith.cluster;

import java.util.List;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.grouping.CustomStreamGrouping;
import org.apache.storm.task.WorkerTopologyContext;

/** Sends every tuple to a task in another worker. Storm's shuffle prefers the sender's own. */
public final class OtherWorkerGrouping implements CustomStreamGrouping {
  private static final long serialVersionUID = 1;

  private transient List<Integer> target = List.of();

  /** Creates the grouping. */
  public OtherWorkerGrouping() {}

  @Override
  public void prepare(WorkerTopologyContext context, GlobalStreamId stream, List<Integer> tasks) {
    List<Integer> local = context.getThisWorkerTasks();
    target = tasks.stream().filter(task -> !local.contains(task)).limit(1).toList();
    if (target.isEmpty()) {
      throw new IllegalStateException("Every task that reads " + stream + " is in this worker");
    }
  }

  @Override
  public List<Integer> chooseTasks(int sender, List<Object> values) {
    return target;
  }
}
