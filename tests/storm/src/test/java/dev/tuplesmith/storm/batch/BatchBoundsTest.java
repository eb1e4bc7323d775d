package dev.tuplesmith.storm.batch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.storm.fixtures.EmbeddedStorm;
import dev.tuplesmith.storm.fixtures.WorkerPerComponent;
import dev.tuplesmith.topology.Batching;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.storm.Config;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.grouping.LoadAwareCustomStreamGrouping;
import org.apache.storm.grouping.LoadMapping;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.task.WorkerTopologyContext;
import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.topology.base.BaseRichSpout;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;

/** Storm bounds its queues in tuples. With batches, the same bound must hold in values. */
class BatchBoundsTest {
  private static final int QUEUE = 256;
  private static final int SIZE = 50;
  private static final int VALUES = 20_000;
  private static final Batching BATCHING = Batching.of(SIZE, Duration.ofMillis(5));

  private static final AtomicInteger EMITTED = new AtomicInteger();
  private static final AtomicInteger EXECUTED = new AtomicInteger();
  private static final AtomicInteger MOST_IN_FLIGHT = new AtomicInteger();
  private static final CountDownLatch SEEN_FULL = new CountDownLatch(1);

  private static final class Flood extends BaseRichSpout {
    private static final long serialVersionUID = 1;
    private transient SpoutOutputCollector out;

    @Override
    public void open(Map<String, Object> conf, TopologyContext context, SpoutOutputCollector out) {
      this.out = out;
    }

    @Override
    public void nextTuple() {
      if (EMITTED.get() < VALUES) {
        out.emit(new Values(EMITTED.getAndIncrement()));
        MOST_IN_FLIGHT.accumulateAndGet(EMITTED.get() - EXECUTED.get(), Math::max);
      }
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(new Fields("number"));
    }
  }

  private static final class Pass extends BaseBasicBolt {
    private static final long serialVersionUID = 1;

    @Override
    public void execute(Tuple input, BasicOutputCollector out) {
      out.emit(input.getValues());
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(new Fields("number"));
    }
  }

  /** Starts only when a grouping has been told that it is overloaded. */
  private static final class Slow extends BaseBasicBolt {
    private static final long serialVersionUID = 1;

    @Override
    public void execute(Tuple input, BasicOutputCollector out) {
      try {
        SEEN_FULL.await();
      } catch (InterruptedException e) {
        throw new IllegalStateException(e);
      }
      assertThat(input.getInteger(0)).isEqualTo(EXECUTED.getAndIncrement());
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {}
  }

  private static final class WatchesLoad implements LoadAwareCustomStreamGrouping {
    private static final long serialVersionUID = 1;
    private transient List<Integer> tasks;

    @Override
    public void prepare(WorkerTopologyContext context, GlobalStreamId stream, List<Integer> tasks) {
      this.tasks = tasks;
    }

    @Override
    public void refreshLoad(LoadMapping loads) {
      if (loads.getLoad(tasks.get(0)).hasMetrics() && loads.get(tasks.get(0)) > 0.9) {
        SEEN_FULL.countDown();
      }
    }

    @Override
    public List<Integer> chooseTasks(int sender, List<Object> values) {
      return tasks;
    }
  }

  @Test
  void aSlowBoltHoldsBackASpoutThatGivesNoIds() throws Exception {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("flood", new Flood());
    builder.setBolt("pass", new Pass()).globalGrouping("flood");
    builder.setBolt("slow", new Slow()).customGrouping("pass", new WatchesLoad());
    Map<String, Object> conf =
        Map.of(
            WorkerPerComponent.ONE_WORKER,
            true,
            Config.TOPOLOGY_EXECUTOR_RECEIVE_BUFFER_SIZE,
            QUEUE,
            Config.TOPOLOGY_DISABLE_LOADAWARE_MESSAGING,
            false,
            Config.TOPOLOGY_BOLT_WAIT_PROGRESSIVE_LEVEL3_SLEEP_MILLIS,
            1,
            Config.TOPOLOGY_SPOUT_WAIT_PROGRESSIVE_LEVEL3_SLEEP_MILLIS,
            1);

    try (var running = EmbeddedStorm.run(BATCHING.apply(builder.createTopology(), conf), conf)) {
      EmbeddedStorm.await(() -> "all values, after " + EXECUTED, () -> EXECUTED.get() == VALUES);

      // Each bolt may have a full queue, a batch more, and one in hand.
      assertThat(MOST_IN_FLIGHT.get()).isBetween(QUEUE, 2 * (QUEUE + 2 * SIZE));
    }
  }
}
