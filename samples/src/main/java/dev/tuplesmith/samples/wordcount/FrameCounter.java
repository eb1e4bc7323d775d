package dev.tuplesmith.samples.wordcount;

import dev.tuplesmith.TypedValues;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import org.apache.storm.hooks.BaseTaskHook;
import org.apache.storm.hooks.info.BoltExecuteInfo;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.utils.Utils;

/**
 * A task hook that counts the tuples that bolts get from another worker. Those have been through
 * Storm's Kryo, so one that still holds typed values came as a typed frame. Storm's own streams,
 * such as the acks, are left out.
 */
public final class FrameCounter extends BaseTaskHook {
  // The embedded workers share this JVM.
  private static final LongAdder CROSSED = new LongAdder();
  private static final LongAdder TYPED = new LongAdder();

  private Set<Integer> localTasks = Set.of();

  /** Storm creates one for each task. */
  public FrameCounter() {}

  @Override
  public void prepare(Map<String, Object> conf, TopologyContext context) {
    localTasks = Set.copyOf(context.getThisWorkerTasks());
  }

  @Override
  public void boltExecute(BoltExecuteInfo executed) {
    Tuple tuple = executed.tuple;
    if (!Utils.isSystemId(tuple.getSourceStreamId())
        && !localTasks.contains(tuple.getSourceTask())) {
      CROSSED.increment();
      if (TypedValues.unwrap(tuple.getValues()) != null) {
        TYPED.increment();
      }
    }
  }

  /** The counts since the last call. */
  static String takeReport() {
    return "Tuples that crossed workers: %s, as typed frames: %s"
        .formatted(CROSSED.sumThenReset(), TYPED.sumThenReset());
  }
}
