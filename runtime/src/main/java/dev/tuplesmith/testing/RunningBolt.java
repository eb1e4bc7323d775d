package dev.tuplesmith.testing;

import dev.tuplesmith.internal.storm.SystemStreams;
import dev.tuplesmith.internal.storm.TaskErrors;
import dev.tuplesmith.internal.storm.Tasks;
import dev.tuplesmith.internal.storm.Windows;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.storm.Config;
import org.apache.storm.spout.CheckPointState.Action;
import org.apache.storm.task.IBolt;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.topology.StatefulBoltExecutor;
import org.apache.storm.tuple.Tuple;

/** A prepared copy of the bolt, and the calls that Storm's executor and timers would make on it. */
final class RunningBolt {
  private final TestTopology topology;
  private final RecordingCollector collector;
  private final IBolt bolt;
  private final Map<String, Object> conf;
  private final ExecutorService sharedExecutor = Executors.newCachedThreadPool();
  private long transaction = -1;

  RunningBolt(TestTopology topology, RecordingCollector collector) {
    this.topology = topology;
    this.collector = collector;
    bolt = topology.newBolt();
    conf = Tasks.confOf(topology.context(), TestTopology.BOLT);
    // On a timer, which tuples are late would depend on the speed of the test.
    conf.put(Config.TOPOLOGY_BOLTS_WATERMARK_EVENT_INTERVAL_MS, Integer.MAX_VALUE);
    AtomicBoolean prepared = new AtomicBoolean();
    bolt.prepare(
        conf,
        Tasks.contextOf(topology.context(), topology.task(), prepared, sharedExecutor),
        new OutputCollector(collector));
    prepared.set(true);
    if (isStateful()) {
      signal(Action.INITSTATE);
    }
  }

  private boolean isStateful() {
    return bolt instanceof StatefulBoltExecutor<?>;
  }

  void execute(Tuple input) {
    TaskErrors.collect(collector::reportError, () -> bolt.execute(input));
  }

  void tick() {
    bolt.execute(SystemStreams.tick(topology.context(), conf));
  }

  void advanceWatermark() {
    Windows.advanceWatermark(bolt);
  }

  void checkpoint() {
    if (!isStateful()) {
      throw new IllegalStateException("Only a stateful bolt has checkpoints");
    }
    transaction++;
    try {
      signal(Action.PREPARE);
      signal(Action.COMMIT);
    } catch (IllegalStateException failed) {
      signal(Action.ROLLBACK);
      throw failed;
    }
  }

  private void signal(Action action) {
    int errorsBefore = collector.errors().size();
    bolt.execute(SystemStreams.checkpoint(topology.context(), transaction, action));
    // Storm's wrapper turns what the bolt throws here into a reported error.
    List<Throwable> errors = collector.errors();
    if (errors.size() > errorsBefore) {
      throw new IllegalStateException(
          "The bolt failed in the checkpoint step " + action, errors.get(errorsBefore));
    }
  }

  void stop() {
    try {
      if (isStateful()) {
        checkpoint();
      }
    } finally {
      bolt.cleanup();
      sharedExecutor.shutdownNow();
    }
  }
}
