package dev.tuplesmith.internal.storm.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.storm.Config;
import org.apache.storm.StormTimer;
import org.apache.storm.daemon.StormCommon;
import org.apache.storm.daemon.worker.WorkerState;
import org.apache.storm.executor.Executor;
import org.apache.storm.executor.ExecutorTransfer;
import org.apache.storm.generated.NodeInfo;
import org.apache.storm.grouping.LoadMapping;
import org.apache.storm.messaging.IConnection;
import org.apache.storm.task.GeneralTopologyContext;
import org.apache.storm.task.WorkerTopologyContext;
import org.apache.storm.tuple.AddressedTuple;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.utils.ObjectReader;
import org.jspecify.annotations.Nullable;

/**
 * The queues of one of Storm's workers. Pinned by {@code BatchesTest} and {@code BatchBoundsTest}.
 */
final class WorkerTransport implements Transport {
  private final WorkerTopologyContext context;
  private final WorkerState worker;
  private final ExecutorTransfer transfer;
  private final @Nullable Backlog[] backlogs;
  private final long run;

  /** The tasks of spouts that Storm by itself would never send to from here. */
  private final Set<Integer> added = new HashSet<>();

  /** Takes any of the worker's executors. */
  WorkerTransport(Executor executor) {
    context = executor.getWorkerTopologyContext();
    transfer = executor.getExecutorTransfer();
    run = UUID.nameUUIDFromBytes(context.getStormId().getBytes(UTF_8)).getLeastSignificantBits();
    backlogs = new Backlog[context.getTaskToComponent().size() + 1];
    worker = executor.getWorkerData();
    int size =
        ObjectReader.getInt(context.getConf().get(Config.TOPOLOGY_EXECUTOR_RECEIVE_BUFFER_SIZE));
    // Storm rounds it up to a power of two.
    int capacity = Integer.highestOneBit(2 * size - 1);
    AddressedTuple flush = AddressedTuple.createFlushTuple(context);
    worker
        .getExecutorReceiveQueueMap()
        .forEach(
            (id, queue) -> {
              Backlog backlog = new Backlog(queue, capacity, flush);
              StormCommon.executorIdToTasks(id).stream()
                  .filter(task -> task > 0)
                  .forEach(task -> backlogs[task] = backlog);
            });
    Part.LOADS.set(worker, new LoadInValues());
    connectToSpouts();
  }

  /** Storm connects a worker to the spouts only if it has an acker. */
  private void connectToSpouts() {
    context.getRawTopology().get_spouts().keySet().stream()
        .flatMap(spout -> context.getComponentTasks(spout).stream())
        .filter(task -> backlogs[task] == null && !worker.getOutboundTasks().contains(task))
        .forEach(added::add);
    if (added.isEmpty() || !StormCommon.hasAckers(context.getConf())) {
      return;
    }
    Set<Integer> all = new HashSet<>(worker.getOutboundTasks());
    all.addAll(added);
    Part.OUTBOUND_TASKS.set(worker, all);
    ((StormTimer) Part.CONNECTIONS_TIMER.of(worker))
        .schedule(0, worker::refreshConnections, false, 0);
  }

  /** Storm drops what it is given before a connection stands. */
  private boolean isConnectedTo(int task) {
    NodeInfo place = requireNonNull(context.getTaskToNodePort().get()).get(task);
    IConnection connection =
        place == null ? null : requireNonNull(worker.getCachedNodeToPortSocket().get()).get(place);
    return connection != null && WorkerState.isConnectionReady(connection);
  }

  /** Lets a shuffle see how many values wait for each task. */
  private final class LoadInValues extends LoadMapping {
    /** Storm goes on to send this very map to the other workers. */
    @Override
    public void setLocal(Map<Integer, Double> loads) {
      loads.replaceAll(
          (task, load) -> {
            Backlog backlog = task > 0 ? backlogs[task] : null;
            return backlog == null ? load : Math.max(load, backlog.load());
          });
      super.setLocal(loads);
    }
  }

  @Override
  public GeneralTopologyContext context() {
    return context;
  }

  @Override
  public long run() {
    return run;
  }

  @Override
  public List<Integer> tasks() {
    return context.getThisWorkerTasks();
  }

  @Override
  public @Nullable Backlog backlogOf(int task) {
    return backlogs[task];
  }

  @Override
  public boolean offer(int task, Tuple tuple) {
    Backlog local = backlogs[task];
    AddressedTuple addressed = new AddressedTuple(task, tuple);
    if (local != null) {
      return local.queue.tryPublishDirect(addressed);
    }
    return (!added.contains(task) || isConnectedTo(task)) && transfer.tryTransfer(addressed, null);
  }

  @Override
  public Random random() {
    return ThreadLocalRandom.current();
  }
}
