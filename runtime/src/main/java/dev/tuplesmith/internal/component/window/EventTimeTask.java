package dev.tuplesmith.internal.component.window;

import dev.tuplesmith.SchemaMismatchException;
import dev.tuplesmith.internal.storm.TaskCounters;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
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

/** One task of a typed window by event time: its settings, and what it does with late tuples. */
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
  private final TaskTimer timer;

  /** In a persistent window, those that the next checkpoint stores. */
  private final List<Tuple> entered = new ArrayList<>();

  private long lateCount;
  private boolean hasReportedLate;

  EventTimeTask(
      WindowPlan<I> plan,
      WindowManager<Tuple> windows,
      TaskTimer timer,
      Map<String, Object> conf,
      TopologyContext context) {
    this.plan = plan;
    this.timer = timer;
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
  }

  /** Short enough that the tuples which wait for a silent task do not time out. */
  private static long defaultSilence(Map<String, Object> conf) {
    return Math.min(DEFAULT_SILENCE_MILLIS, WaitingTuples.timeoutMillis(conf) / 3);
  }

  void start() {
    time.start();
    timer.every(intervalMillis, () -> advance(intervalMillis));
  }

  /** Those that have not entered Storm's window yet. */
  Stream<Tuple> unsorted() {
    return time.unsorted();
  }

  void advance(long elapsedMillis) {
    synchronized (plan.lock) {
      hasReportedLate = false;
      time.advance(elapsedMillis);
    }
  }

  void execute(Tuple tuple) {
    long millis = timestamps.extractTimestamp(tuple);
    synchronized (plan.lock) {
      timer.requireWorking();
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
