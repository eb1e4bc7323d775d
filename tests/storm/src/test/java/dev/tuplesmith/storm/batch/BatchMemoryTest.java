package dev.tuplesmith.storm.batch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.storm.fixtures.EmbeddedStorm;
import dev.tuplesmith.storm.fixtures.WorkerPerComponent;
import dev.tuplesmith.topology.Batching;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseRichBolt;
import org.apache.storm.topology.base.BaseRichSpout;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A tuple that a bolt keeps does not keep its batch, and a message that failed is forgotten. */
@Execution(ExecutionMode.SAME_THREAD)
class BatchMemoryTest {
  private static final int VALUES = 5_000;
  private static final int SIZE = 100;
  private static final int KEPT = VALUES / SIZE;

  private static final Queue<WeakReference<Object>> OBJECTS = new ConcurrentLinkedQueue<>();
  private static final AtomicInteger FAILED = new AtomicInteger();

  private static Object watched(Object object) {
    OBJECTS.add(new WeakReference<>(object));
    return object;
  }

  private static final class Records extends BaseRichSpout {
    private static final long serialVersionUID = 1;
    private transient SpoutOutputCollector out;
    private int emitted;

    @Override
    public void open(Map<String, Object> conf, TopologyContext context, SpoutOutputCollector out) {
      this.out = out;
    }

    @Override
    public void nextTuple() {
      for (; emitted < VALUES; emitted++) {
        out.emit(new Values(emitted, new byte[8]), watched(new Object()));
      }
    }

    @Override
    public void fail(Object id) {
      FAILED.incrementAndGet();
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(new Fields("number", "content"));
    }
  }

  private static final class KeepsSome extends BaseRichBolt {
    private static final long serialVersionUID = 1;
    private transient List<Tuple> kept;
    private transient OutputCollector out;

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector out) {
      this.out = out;
      kept = new ArrayList<>();
    }

    @Override
    public void execute(Tuple input) {
      watched(input.getValue(1));
      if (input.getInteger(0) % SIZE == 0) {
        kept.add(input);
      }
      out.fail(input);
    }

    @Override
    public void cleanup() {
      kept.clear();
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {}
  }

  private static long alive() {
    System.gc();
    return OBJECTS.stream().filter(object -> !object.refersTo(null)).count();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void onlyWhatTheBoltKeepsStaysInMemory(boolean oneWorker) throws Exception {
    OBJECTS.clear();
    FAILED.set(0);
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("records", new Records());
    builder.setBolt("keeper", new KeepsSome()).globalGrouping("records");
    Map<String, Object> conf = Map.of(WorkerPerComponent.ONE_WORKER, oneWorker);
    Batching batching = Batching.of(SIZE, Duration.ofMillis(5));

    try (var running = EmbeddedStorm.run(batching.apply(builder.createTopology(), conf), conf)) {
      EmbeddedStorm.await(() -> "all fails, after " + FAILED, () -> FAILED.get() == VALUES);

      // The spout may still be hearing its last news, and the JVM may skip a collection.
      EmbeddedStorm.await(
          () -> "the release of the rest, with " + alive() + " alive",
          () -> alive() <= KEPT + 2L * SIZE);
      assertThat(OBJECTS).hasSize(2 * VALUES);
      assertThat(alive()).isGreaterThanOrEqualTo(KEPT);
    }
  }
}
