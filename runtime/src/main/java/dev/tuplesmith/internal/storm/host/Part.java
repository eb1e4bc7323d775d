package dev.tuplesmith.internal.storm.host;

import dev.tuplesmith.internal.storm.Insides;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.storm.StormTimer;
import org.apache.storm.daemon.Task;
import org.apache.storm.daemon.worker.WorkerState;
import org.apache.storm.executor.bolt.BoltExecutor;
import org.apache.storm.executor.bolt.BoltOutputCollectorImpl;
import org.apache.storm.executor.spout.SpoutExecutor;
import org.apache.storm.executor.spout.SpoutOutputCollectorImpl;
import org.apache.storm.grouping.LoadMapping;
import org.apache.storm.policy.IWaitStrategy;
import org.apache.storm.spout.ISpoutOutputCollector;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.IOutputCollector;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.utils.MutableLong;
import org.apache.storm.utils.RotatingMap;

/** Every hidden field of Storm's that batching reads or sets. */
public enum Part {
  BOLT_COLLECTOR(OutputCollector.class, "delegate", IOutputCollector.class),
  BOLT_EXECUTOR(BoltOutputCollectorImpl.class, "executor", BoltExecutor.class),
  BOLT_TASK(BoltOutputCollectorImpl.class, "task", Task.class),
  WAIT_STRATEGY(BoltExecutor.class, "consumeWaitStrategy", IWaitStrategy.class),
  SPOUT_COLLECTOR(SpoutOutputCollector.class, "delegate", ISpoutOutputCollector.class),
  SPOUT_EXECUTOR(SpoutOutputCollectorImpl.class, "executor", SpoutExecutor.class),
  SPOUT_TASK(SpoutOutputCollectorImpl.class, "taskData", Task.class),
  EMIT_COUNT(SpoutExecutor.class, "emittedCount", MutableLong.class),
  PENDING(SpoutExecutor.class, "pending", RotatingMap.class),
  LOADS(WorkerState.class, "loadMapping", LoadMapping.class),
  OUTBOUND_TASKS(WorkerState.class, "outboundTasks", Set.class),
  CONNECTIONS_TIMER(WorkerState.class, "refreshConnectionsTimer", StormTimer.class);

  private static final Optional<String> LACKING =
      Stream.of(values())
          .filter(part -> !part.exists())
          .map(part -> part.owner.getSimpleName() + "." + part.field)
          .findFirst();

  private final Class<?> owner;
  private final String field;
  private final Class<?> type;

  Part(Class<?> owner, String field, Class<?> type) {
    this.owner = owner;
    this.field = field;
    this.type = type;
  }

  /** The name of one that this version of Storm does not have. */
  public static Optional<String> lacking() {
    return LACKING;
  }

  private boolean exists() {
    return Stream.of(owner.getDeclaredFields())
        .anyMatch(
            it -> it.getName().equals(field) && it.getType() == type && it.trySetAccessible());
  }

  Object of(Object instance) {
    return Insides.require(owner, field, instance);
  }

  void set(Object instance, Object value) {
    Insides.write(owner, field, instance, value);
  }
}
