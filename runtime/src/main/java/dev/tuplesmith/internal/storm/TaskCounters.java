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

  /** Call it while the task is being prepared. */
  public static TaskCounters of(TopologyContext task) {
    String key = TaskCounters.class.getName();
    if (task.getTaskData(key) == null) {
      task.setTaskData(key, new TaskCounters(task));
    }
    return (TaskCounters) task.getTaskData(key);
  }

  /** Storm prepares a task on the thread that then runs it. */
  public static void use(TopologyContext task) {
    CURRENT.set(of(task));
  }

  /** Counts for the task that this thread runs, by the tuple's stream. */
  public static void countInput(String event, @Nullable ITuple input) {
    TaskCounters counters = CURRENT.get();
    if (counters != null && input instanceof Tuple tuple) {
      counters.count(event, tuple.getSourceComponent() + ":" + tuple.getSourceStreamId());
    }
  }

  public void count(String event, String place) {
    counter(event, place).inc();
  }

  /** It is named as Storm names its own. */
  public Counter counter(String event, String place) {
    return byName.computeIfAbsent("tuplesmith-" + event + "-count-" + place, task::registerCounter);
  }
}
