package dev.tuplesmith.storm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.storm.fixtures.Chain;
import dev.tuplesmith.storm.fixtures.EmbeddedStorm;
import dev.tuplesmith.storm.fixtures.Feed;
import dev.tuplesmith.storm.fixtures.Sale;
import dev.tuplesmith.storm.fixtures.SaleTuple;
import dev.tuplesmith.storm.fixtures.Sink;
import dev.tuplesmith.storm.fixtures.WorkerPerComponent;
import dev.tuplesmith.topology.Batching;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.Transform;
import dev.tuplesmith.topology.TypedBolt;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Batches on Storm's own executors, in one worker and between workers. */
class BatchesTest {
  private static final int SALES = 2000;
  private static final Batching BATCHING = Batching.of(50, Duration.ofMillis(200));

  /** Emits and acks on other threads, with two anchors, as a bolt with a pool of threads does. */
  private static final class Pairs extends TypedBolt {
    private static final long serialVersionUID = 1;

    @Override
    protected void define(BoltDefinition bolt) {
      Outlet<Sale> sums = bolt.outlet(SaleTuple.SCHEMA.stream());
      ExecutorService pool = Executors.newFixedThreadPool(3);
      List<Tuple> held = new ArrayList<>();
      bolt.onCleanup(pool::shutdownNow);
      bolt.onManual(
          SaleTuple.SCHEMA,
          (sale, tuple) -> {
            held.add(tuple);
            if (held.size() == 2) {
              List<Tuple> pair = List.copyOf(held);
              held.clear();
              pool.execute(
                  () -> {
                    sums.emitAnchored(
                        pair,
                        new Sale(
                            "pair",
                            0,
                            pair.stream().map(SaleTuple::from).mapToLong(Sale::cents).sum()));
                    pair.forEach(bolt.collector()::ack);
                  });
            }
          });
    }
  }

  private static Feed sales() {
    return Feed.typed(
        SaleTuple.SCHEMA,
        IntStream.range(0, SALES).mapToObj(i -> new Sale("shop" + i % 9, i, i)).toList());
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aBoltThatWorksOnOtherThreadsLosesNothing(boolean oneWorker) throws Exception {
    Feed feed = sales();
    Sink sink = new Sink();
    StormTopology topology = new Chain(feed).then("pairs", new Pairs()).into(sink);
    Map<String, Object> conf =
        Map.of(WorkerPerComponent.ONE_WORKER, oneWorker, Config.TOPOLOGY_MAX_SPOUT_PENDING, 300);
    assertThat(BATCHING.report(topology, conf).unbatched()).isEmpty();

    try (var running = EmbeddedStorm.run(BATCHING.apply(topology, conf), conf)) {
      assertThat(sink.take(SALES / 2, SaleTuple.SCHEMA).stream().mapToLong(Sale::cents).sum())
          .isEqualTo(SALES * (SALES - 1L) / 2);
      assertThat(feed.acked().take(SALES)).doesNotHaveDuplicates();
      assertThat(feed.failed().isEmpty()).isTrue();
    }
  }

  @Test
  void aSpoutWithTwoTasksInOneExecutorEmits() throws Exception {
    Feed feed = sales();
    Sink sink = new Sink();
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("feed", feed, 1).setNumTasks(2);
    builder.setBolt("sink", sink).shuffleGrouping("feed");
    Map<String, Object> conf = Map.of(Config.TOPOLOGY_MAX_SPOUT_PENDING, 300);

    try (var running = EmbeddedStorm.run(BATCHING.apply(builder.createTopology(), conf), conf)) {
      assertThat(sink.take(2 * SALES)).hasSize(2 * SALES);
      assertThat(feed.acked().take(2 * SALES).stream().distinct()).hasSize(SALES);
    }
  }

  private static final class Pass extends Transform<Sale, Sale> {
    private static final long serialVersionUID = 1;

    Pass() {
      super(SaleTuple.SCHEMA, SaleTuple.SCHEMA);
    }

    @Override
    protected void process(Sale in, Outlet<Sale> out) {
      out.emit(in);
    }
  }

  @Test
  void valuesKeepTheirOrderAndShareTheirTreesWithTheEventLoggerOn() throws Exception {
    Feed feed = sales();
    Sink sink = new Sink();
    Map<String, Object> conf =
        Map.of(Config.TOPOLOGY_EVENTLOGGER_EXECUTORS, 1, Config.TOPOLOGY_MAX_SPOUT_PENDING, 100);

    try (var running =
        EmbeddedStorm.run(
            BATCHING.apply(new Chain(feed).then("pass", new Pass()).into(sink), conf), conf)) {
      EmbeddedStorm.cluster().getNimbus().debug(running.name(), "", true, 100);
      List<Tuple> received = sink.take(SALES);

      assertThat(received)
          .map(tuple -> tuple.getLongByField("time"))
          .isSorted()
          .doesNotHaveDuplicates();
      assertThat(received).map(Tuple::getMessageId).doesNotHaveDuplicates();
      assertThat(received.stream().map(tuple -> tuple.getMessageId().getAnchors()).distinct())
          .hasSizeLessThan(SALES / 2);
      assertThat(feed.acked().take(SALES)).doesNotHaveDuplicates();
    }
  }
}
