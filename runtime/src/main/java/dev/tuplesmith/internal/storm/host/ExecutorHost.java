package dev.tuplesmith.internal.storm.host;

import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.storm.daemon.StormCommon;
import org.apache.storm.daemon.Task;
import org.apache.storm.executor.Executor;
import org.apache.storm.tuple.AddressedTuple;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/** A task in one of Storm's executors, reached through its collector. */
public abstract class ExecutorHost implements Host {
  final Executor executor;
  final Task task;
  private final boolean hasEventLoggers;

  ExecutorHost(Object collector, Part itsExecutor, Part itsTask) {
    executor = (Executor) itsExecutor.of(collector);
    task = (Task) itsTask.of(collector);
    hasEventLoggers = StormCommon.hasEventLoggers(executor.getTopoConf());
  }

  /** The same object for all tasks of a worker. */
  public final Object worker() {
    return executor.getWorkerData();
  }

  public final int executorsInWorker() {
    return executor.getWorkerData().getLocalExecutors().size();
  }

  /** A worker needs only one. */
  public final Transport newTransport() {
    return new WorkerTransport(executor);
  }

  @Override
  public List<Integer> route(
      String stream, @Nullable Integer direct, List<Object> values, @Nullable Object messageId) {
    List<Integer> tasks =
        direct == null
            ? task.getOutgoingTasks(stream, values)
            : task.getOutgoingTasks(direct, stream, values);
    if (hasEventLoggers) {
      task.sendToEventLogger(
          executor,
          values,
          executor.getComponentId(),
          messageId,
          ThreadLocalRandom.current(),
          executor.getPendingEmits());
    }
    return tasks;
  }

  @Override
  public final void send(int receiver, Tuple tuple) {
    executor
        .getExecutorTransfer()
        .tryTransfer(new AddressedTuple(receiver, tuple), executor.getPendingEmits());
  }
}
