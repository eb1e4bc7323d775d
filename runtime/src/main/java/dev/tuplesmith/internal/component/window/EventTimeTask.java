package dev.tuplesmith.internal.component.window;

import dev.tuplesmith.SchemaMismatchException;
import dev.tuplesmith.internal.storm.TaskCounters;
import dev.tuplesmith.internal.storm.WindowTimers.Timers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.storm.Config;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.FailedException;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.apache.storm.utils.ObjectReader;
import org.apache.storm.windowing.TimestampExtractor;
import org.apache.storm.windowing.WindowManager;
import org.jspecify.annotations.Nullable;

/** One task of a typed window by event time: its timer, and what it does with late tuples. */
final class EventTimeTask<I> {
  private static final int DEFAULT_INTERVAL_MILLIS = 1000;
  private static final long DEFAULT_SILENCE_MILLIS = 10_000;

  private final WindowPlan<I> plan;
  private final OutputCollector collector;
  private final TimestampExtractor timestamps;
  private final EventTime time;
  private final TaskCounters counters;
  private final int intervalMillis;
  private final @Nullable String lateStream;
  private final ScheduledExecutorService timer;

  /** In a persistent window, those that the next checkpoint stores. */
  private final List<Tuple> entered = new ArrayList<>();

  private long lateCount;
  private boolean hasReportedLate;
  private volatile @Nullable Throwable failure;

  EventTimeTask(
      WindowPlan<I> plan,
      WindowManager<Tuple> windows,
      Map<String, Object> conf,
      TopologyContext context) {
    this.plan = plan;
    collector = plan.output.collector();
    timestamps = plan.settings.getTimestampExtractor();
    time =
        new EventTime(
            windows,
            Shape.of(conf),
            new Feeds(context, plan.silenceMillis > 0 ? plan.silenceMillis : defaultSilence(conf)),
            ObjectReader.getInt(conf.get(Config.TOPOLOGY_BOLTS_TUPLE_TIMESTAMP_MAX_LAG_MS), 0),
            plan.isPersistent ? entered::add : tuple -> {});
    counters = TaskCounters.of(context);
    intervalMillis =
        ObjectReader.getInt(
            conf.get(Config.TOPOLOGY_BOLTS_WATERMARK_EVENT_INTERVAL_MS), DEFAULT_INTERVAL_MILLIS);
    lateStream = (String) conf.get(Config.TOPOLOGY_BOLTS_LATE_TUPLE_STREAM);
    timer =
        Executors.newSingleThreadScheduledExecutor(
            work -> {
              Thread thread = new Thread(work, "event-time-" + context.getThisTaskId());
              thread.setDaemon(true);
              return thread;
            });
  }

  /** Short enough that the tuples which wait for a silent task do not time out. */
  private static long defaultSilence(Map<String, Object> conf) {
    int timeoutSeconds = ObjectReader.getInt(conf.get(Config.TOPOLOGY_MESSAGE_TIMEOUT_SECS), 30);
    return Math.min(DEFAULT_SILENCE_MILLIS, timeoutSeconds * 1000L / 3);
  }

  /** With a fixed delay, the time in which a handler keeps tuples out does not count as silence. */
  @SuppressWarnings("FutureReturnValueIgnored") // The failure is kept.
  void start() {
    time.start();
    timer.scheduleWithFixedDelay(this::tick, intervalMillis, intervalMillis, TimeUnit.MILLISECONDS);
  }

  void stop() {
    timer.shutdownNow();
  }

  void moveTo(Timers timers) {
    stop();
    timers.every(intervalMillis, () -> advance(intervalMillis));
  }

  private void tick() {
    synchronized (plan.lock) {
      try {
        if (!timer.isShutdown()) {
          advance(intervalMillis);
        }
      } catch (RuntimeException | Error e) {
        failure = e;
        if (!timer.isShutdown()) {
          collector.reportError(e);
        }
        throw e;
      }
    }
  }

  void advance(long elapsedMillis) {
    synchronized (plan.lock) {
      hasReportedLate = false;
      time.advance(elapsedMillis);
    }
  }

  /** Only the executor's thread can end the worker, or fail a checkpoint. */
  void requireWorking() {
    if (failure != null) {
      throw new IllegalStateException(
          "A window's handler threw " + failure.getClass().getName(), failure);
    }
  }

  void execute(Tuple tuple) {
    long millis = timestamps.extractTimestamp(tuple);
    synchronized (plan.lock) {
      requireWorking();
      if (!time.add(tuple, millis)) {
        late(tuple, millis);
      }
    }
  }

  /** Storm holds these acks back until the checkpoint is committed, and fails them if it is not. */
  void ackEntered() {
    entered.forEach(collector::ack);
    entered.clear();
  }

  private void late(Tuple tuple, long millis) {
    lateCount++;
    counters.count("late", tuple.getSourceComponent() + ":" + tuple.getSourceStreamId());
    if (lateStream != null) {
      collector.emit(lateStream, tuple, new Values(tuple));
    }
    try {
      if (!plan.lateHandlers.isEmpty()) {
        handleLate(tuple, millis);
      } else if (lateStream == null && millis != KeyTimestamp.UNREADABLE && !hasReportedLate) {
        hasReportedLate = true;
        collector.reportError(
            new IllegalStateException(
                "A value from '%s' is in no window: its time is %d, and event time has reached %d. That makes %d late. Take them with onLate, or raise the lag"
                    .formatted(tuple.getSourceComponent(), millis, time.watermark(), lateCount)));
      }
      collector.ack(tuple);
    } catch (FailedException e) {
      plan.output.report(e);
      collector.fail(tuple);
    } finally {
      plan.output.leave();
    }
  }

  private void handleLate(Tuple tuple, long millis) {
    I value;
    try {
      value = plan.schema.from(tuple);
    } catch (SchemaMismatchException e) {
      if (millis != KeyTimestamp.UNREADABLE) {
        collector.reportError(e);
      }
      return;
    }
    plan.output.enter(tuple);
    plan.state.allOrNothing(() -> plan.lateHandlers.forEach(handler -> handler.accept(value)));
  }
}
