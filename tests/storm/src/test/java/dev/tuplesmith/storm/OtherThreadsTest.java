package dev.tuplesmith.storm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.storm.fixtures.EmbeddedStorm;
import dev.tuplesmith.storm.fixtures.Feed;
import dev.tuplesmith.storm.fixtures.Sink;
import dev.tuplesmith.storm.fixtures.Visit;
import dev.tuplesmith.storm.fixtures.Visit.Status;
import dev.tuplesmith.storm.fixtures.VisitTuple;
import dev.tuplesmith.storm.fixtures.WorkerPerComponent;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.TypedBolt;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.storm.Config;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Tuple;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A typed bolt emits, acks and fails on threads of its own. */
class OtherThreadsTest {
  private static final int THREADS = 4;

  /**
   * Passes most visits on from a pool and fails every tenth there, but acks the first by itself.
   */
  static final class Pooled extends TypedBolt {
    private static final long serialVersionUID = 1;
    private transient ExecutorService pool;

    @Override
    protected void define(BoltDefinition bolt) {
      Outlet<Visit> out = bolt.outlet(VisitTuple.SCHEMA.stream());
      bolt.onPrepare((conf, context) -> pool = Executors.newFixedThreadPool(THREADS));
      bolt.onCleanup(() -> pool.shutdown());
      bolt.onManual(
          VisitTuple.SCHEMA,
          (visit, tuple) -> {
            if (visit.bytes() == 0) {
              bolt.collector().ack(tuple);
            } else if (visit.bytes() % 10 == 0) {
              pool.execute(() -> bolt.collector().fail(tuple));
            } else {
              pool.execute(
                  () -> {
                    out.emitAnchored(tuple, visit);
                    bolt.collector().ack(tuple);
                  });
            }
          });
    }
  }

  /** Every thread emits on each input at once, half of them with a list of anchors. */
  static final class FanOut extends TypedBolt {
    private static final long serialVersionUID = 1;
    private static final int EMITS = 20;
    private transient ExecutorService pool;

    @Override
    protected void define(BoltDefinition bolt) {
      Outlet<Visit> out = bolt.outlet(VisitTuple.SCHEMA.stream());
      bolt.onPrepare((conf, context) -> pool = Executors.newFixedThreadPool(THREADS));
      bolt.onCleanup(() -> pool.shutdown());
      bolt.onManual(
          VisitTuple.SCHEMA,
          (visit, tuple) -> {
            AtomicInteger working = new AtomicInteger(THREADS);
            for (int thread = 0; thread < THREADS; thread++) {
              boolean listed = thread % 2 == 0;
              pool.execute(
                  () -> {
                    emitAll(out, tuple, visit, listed);
                    if (working.decrementAndGet() == 0) {
                      bolt.collector().ack(tuple);
                    }
                  });
            }
          });
    }

    private static void emitAll(Outlet<Visit> out, Tuple anchor, Visit visit, boolean listed) {
      for (int i = 0; i < EMITS; i++) {
        if (listed) {
          out.emitAnchored(List.of(anchor), visit);
        } else {
          out.emitAnchored(anchor, visit);
        }
      }
    }
  }

  static final class Drain extends TypedBolt {
    private static final long serialVersionUID = 1;

    @Override
    protected void define(BoltDefinition bolt) {
      bolt.on(VisitTuple.SCHEMA, visit -> {});
    }
  }

  /**
   * Storm never flushes what it batches for a receiving thread, so producer batches need one
   * worker.
   */
  @ParameterizedTest
  @CsvSource({"1, 1, true", "100, 1, true", "1, 100, false", "100, 100, true"})
  void everythingArrives(int producerBatch, int transferBatch, boolean oneWorker) throws Exception {
    Feed feed = visits(50);
    Sink sink = new Sink();
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("feed", feed);
    builder.setBolt("pooled", new Pooled()).shuffleGrouping("feed");
    builder.setBolt("sink", sink).shuffleGrouping("pooled");
    Map<String, Object> conf = conf(producerBatch, oneWorker);
    conf.put(Config.TOPOLOGY_TRANSFER_BATCH_SIZE, transferBatch);

    try (var running = EmbeddedStorm.run(builder.createTopology(), conf)) {
      assertThat(sink.take(45, VisitTuple.SCHEMA)).doesNotHaveDuplicates();
      assertThat(feed.acked().take(46)).contains(0).doesNotHaveDuplicates();
      assertThat(feed.failed().take(4)).containsExactlyInAnyOrder(10, 20, 30, 40);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 100})
  void everyTreeCompletesWhenThreadsShareAnAnchor(int producerBatch) throws Exception {
    Feed feed = visits(1500);
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("feed", feed);
    builder.setBolt("fan", new FanOut()).shuffleGrouping("feed");
    builder.setBolt("drain", new Drain()).shuffleGrouping("fan");
    Map<String, Object> conf = conf(producerBatch, true);
    // Room for every ack, since Storm can strand an executor's last batch if a queue is full.
    conf.put(Config.TOPOLOGY_EXECUTOR_RECEIVE_BUFFER_SIZE, 1 << 17);

    try (var running = EmbeddedStorm.run(builder.createTopology(), conf)) {
      assertThat(feed.acked().take(1500)).doesNotHaveDuplicates();
    }
  }

  private static Feed visits(int count) {
    return Feed.typed(
        VisitTuple.SCHEMA,
        IntStream.range(0, count).mapToObj(i -> new Visit("/", Status.FETCHED, i)).toList());
  }

  private static Map<String, Object> conf(int producerBatch, boolean oneWorker) {
    Map<String, Object> conf = new HashMap<>();
    conf.put(Config.TOPOLOGY_PRODUCER_BATCH_SIZE, producerBatch);
    conf.put(Config.TOPOLOGY_MESSAGE_TIMEOUT_SECS, 600);
    conf.put(WorkerPerComponent.ONE_WORKER, oneWorker);
    return conf;
  }
}
