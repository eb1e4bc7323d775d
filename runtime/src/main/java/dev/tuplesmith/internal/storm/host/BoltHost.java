package dev.tuplesmith.internal.storm.host;

import java.util.List;
import org.apache.storm.hooks.info.BoltAckInfo;
import org.apache.storm.hooks.info.BoltFailInfo;
import org.apache.storm.metric.internal.MultiCountStat;
import org.apache.storm.metric.internal.MultiLatencyStat;
import org.apache.storm.policy.IWaitStrategy;
import org.apache.storm.stats.BoltExecutorStats;
import org.apache.storm.task.IBolt;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.TupleImpl;
import org.apache.storm.tuple.Values;
import org.apache.storm.utils.Time;
import org.apache.storm.utils.Utils;
import org.jspecify.annotations.Nullable;

/** A bolt's task in a worker. Pinned by {@code BatchesTest}. */
public final class BoltHost extends ExecutorHost implements Host.OfBolt {
  private static final long UNSAMPLED = -1;
  private static final long CAPACITY_MILLIS = 100;

  private final int id;
  private final IBolt bolt;
  private final TopologyContext context;
  private final boolean isDebug;
  private final BoltExecutorStats stats;
  private final MultiCountStat<List<String>> executed;
  private final MultiLatencyStat<List<String>> latencies;
  private long capacityDue;
  private Pace.@Nullable Sleeper sleeper;

  /** Takes the very collector that Storm gave, and the bolt that is to get the values. */
  @SuppressWarnings("unchecked") // Storm's statistics are raw.
  public BoltHost(OutputCollector storms, IBolt bolt) {
    super(Part.BOLT_COLLECTOR.of(storms), Part.BOLT_EXECUTOR, Part.BOLT_TASK);
    this.bolt = bolt;
    id = task.getTaskId();
    context = task.getUserContext();
    isDebug = executor.getIsDebug();
    stats = (BoltExecutorStats) executor.getStats();
    executed = stats.getExecuted();
    latencies = stats.getExecuteLatencies();
  }

  /** To be called as the bolt is prepared. The tasks of an executor share one way to wait. */
  public void follow(Pace pace) {
    Object own = Part.WAIT_STRATEGY.of(executor);
    sleeper =
        own instanceof Pace.Sleeper shared
            ? shared
            : pace.newSleeper((IWaitStrategy) own, executor.getReceiveQueue());
    Part.WAIT_STRATEGY.set(executor, sleeper);
  }

  /** Keeps a tuple out of the statistics, which skip one that seems to end before it began. */
  public static void leaveUncounted(Tuple input) {
    ((TupleImpl) input).setExecuteSampleStartTime(Long.MAX_VALUE);
  }

  @Override
  public void execute(Tuple input) {
    if (sleeper != null) {
      sleeper.countValue();
    }
    if (isDebug || !context.getHooks().isEmpty()) {
      executeWatched(input);
    } else if (executor.samplerCheck()) {
      executeSampled((TupleImpl) input);
    } else {
      bolt.execute(input);
    }
  }

  private void executeWatched(Tuple input) {
    try {
      executor.tupleActionFn(id, (TupleImpl) input);
    } catch (Exception e) {
      throw Utils.wrapInRuntime(e);
    }
  }

  /** Storm works out the capacity anew at each sample, which takes as long as dozens of values. */
  private void executeSampled(TupleImpl input) {
    long start = Time.currentTimeMillis();
    input.setProcessSampleStartTime(start);
    bolt.execute(input);
    long millis = Math.max(0, Time.deltaMs(start));
    String source = input.getSourceComponent();
    String stream = input.getSourceStreamId();
    task.getTaskMetrics().boltExecuteTuple(source, stream, millis);
    if (start >= capacityDue && id == executor.getTaskIds().get(0)) {
      capacityDue = start + CAPACITY_MILLIS;
      int uptime = executor.getWorkerData().getUptime().upTime();
      stats.boltExecuteTuple(source, stream, millis, uptime, task);
    } else {
      List<String> key = List.of(source, stream);
      executed.incBy(key, stats.getRate());
      latencies.record(key, millis);
    }
  }

  @Override
  public void tellAcker(String stream, Object... values) {
    task.sendUnanchored(
        stream, new Values(values), executor.getExecutorTransfer(), executor.getPendingEmits());
  }

  @Override
  public void settled(Tuple input, boolean isAcked) {
    Long start = ((TupleImpl) input).getProcessSampleStartTime();
    long millis = start == null ? UNSAMPLED : Time.deltaMs(start);
    if (!context.getHooks().isEmpty()) {
      if (isAcked) {
        new BoltAckInfo(input, id, millis).applyOn(context);
      } else {
        new BoltFailInfo(input, id, millis).applyOn(context);
      }
    }
    if (millis >= 0) {
      count(input.getSourceComponent(), input.getSourceStreamId(), millis, isAcked);
    }
  }

  private void count(String source, String stream, long millis, boolean isAcked) {
    if (isAcked) {
      stats.boltAckedTuple(source, stream, millis);
      task.getTaskMetrics().boltAckedTuple(source, stream, millis);
    } else {
      stats.boltFailedTuple(source, stream);
      task.getTaskMetrics().boltFailedTuple(source, stream);
    }
  }
}
