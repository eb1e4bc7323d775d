package dev.tuplesmith.internal.storm.host;

import dev.tuplesmith.internal.storm.Insides;
import org.apache.storm.executor.bolt.BoltExecutor;
import org.apache.storm.hooks.info.BoltAckInfo;
import org.apache.storm.hooks.info.BoltFailInfo;
import org.apache.storm.policy.IWaitStrategy;
import org.apache.storm.stats.BoltExecutorStats;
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
  private static final String WAIT_STRATEGY = "consumeWaitStrategy";

  private final int id;
  private Pace.@Nullable Sleeper sleeper;

  /** Takes the very collector that Storm gave. */
  public BoltHost(OutputCollector storms) {
    super(Insides.require(OutputCollector.class, "delegate", storms), "task");
    id = task.getTaskId();
  }

  /** To be called as the bolt is prepared. The tasks of an executor share one way to wait. */
  public void follow(Pace pace) {
    Object own = Insides.require(BoltExecutor.class, WAIT_STRATEGY, executor);
    sleeper =
        own instanceof Pace.Sleeper shared
            ? shared
            : pace.newSleeper((IWaitStrategy) own, executor.getReceiveQueue());
    Insides.write(BoltExecutor.class, WAIT_STRATEGY, executor, sleeper);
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
    try {
      executor.tupleActionFn(id, (TupleImpl) input);
    } catch (Exception e) {
      throw Utils.wrapInRuntime(e);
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
    TopologyContext context = task.getUserContext();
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
    BoltExecutorStats stats = (BoltExecutorStats) executor.getStats();
    if (isAcked) {
      stats.boltAckedTuple(source, stream, millis);
      task.getTaskMetrics().boltAckedTuple(source, stream, millis);
    } else {
      stats.boltFailedTuple(source, stream);
      task.getTaskMetrics().boltFailedTuple(source, stream);
    }
  }
}
