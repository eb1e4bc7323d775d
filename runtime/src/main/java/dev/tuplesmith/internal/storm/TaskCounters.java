package dev.tuplesmith.internal.storm;

import com.codahale.metrics.Counter;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.tuple.ITuple;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * Counts rare events in the metrics of the task that this thread runs, since a tuple does not lead
 * to the task that reads it. Pinned by {@code MetricsTest}.
 */
public final class TaskCounters {
  /** Inherited, since a window's timer runs the bolt on a thread that the task has started. */
  private static final ThreadLocal<@Nullable TaskCounters> CURRENT = new InheritableThreadLocal<>();

  private final TopologyContext task;

  /** Storm refuses to register a name twice. */
  private final Map<String, Counter> byName = new ConcurrentHashMap<>();

  private TaskCounters(TopologyContext task) {
    this.task = task;
  }

  /** Storm prepares a task on the thread that then runs it. */
  public static void use(TopologyContext task) {
    String key = TaskCounters.class.getName();
    if (task.getTaskData(key) == null) {
      task.setTaskData(key, new TaskCounters(task));
    }
    CURRENT.set((TaskCounters) task.getTaskData(key));
  }

  /** Adds one to the counter of this event for the tuple's stream, named as Storm names its own. */
  public static void count(String event, @Nullable ITuple input) {
    TaskCounters counters = CURRENT.get();
    if (counters != null && input instanceof Tuple tuple) {
      String stream = tuple.getSourceComponent() + ":" + tuple.getSourceStreamId();
      counters
          .byName
          .computeIfAbsent(
              "tuplesmith-" + event + "-count-" + stream, counters.task::registerCounter)
          .inc();
    }
  }
}
