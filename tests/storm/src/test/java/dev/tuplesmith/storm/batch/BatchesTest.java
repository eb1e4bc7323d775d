package dev.tuplesmith.storm.batch;

import static org.assertj.core.api.Assertions.assertThat;

import com.codahale.metrics.Counter;
import com.codahale.metrics.Gauge;
import com.codahale.metrics.MetricRegistry;
import dev.tuplesmith.storm.fixtures.Chain;
import dev.tuplesmith.storm.fixtures.EmbeddedStorm;
import dev.tuplesmith.storm.fixtures.Feed;
import dev.tuplesmith.storm.fixtures.Mailbox;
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
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.hooks.BaseTaskHook;
import org.apache.storm.hooks.info.BoltAckInfo;
import org.apache.storm.hooks.info.BoltExecuteInfo;
import org.apache.storm.metrics2.reporters.StormReporter;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.FailedException;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.topology.base.BaseRichSpout;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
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
  void valuesKeepTheirOrderAndHaveTreesOfTheirOwnWithTheEventLoggerOn() throws Exception {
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
      assertThat(received.stream().map(tuple -> tuple.getMessageId().getAnchors()))
          .doesNotHaveDuplicates();
      assertThat(feed.acked().take(SALES)).doesNotHaveDuplicates();
    }
  }

  /** Fails every tenth sale. */
  private static final class Picky extends BaseBasicBolt {
    private static final long serialVersionUID = 1;

    @Override
    public void execute(Tuple input, BasicOutputCollector out) {
      if (SaleTuple.from(input).cents() % 10 == 0) {
        throw new FailedException();
      }
      out.emit(input.getValues());
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(SaleTuple.FIELDS);
    }
  }

  /** Storm hands a reporter the worker's registry. */
  public static final class Reporter implements StormReporter {
    static volatile MetricRegistry registry;

    @Override
    public void prepare(
        MetricRegistry metrics, Map<String, Object> conf, Map<String, Object> settings) {
      registry = metrics;
    }

    @Override
    public void start() {}

    @Override
    public void stop() {}

    @SuppressWarnings("MissingOverride") // Storm 2.6 has no such method.
    public void close() {}

    /** NaN until there is such a metric. */
    static double valueOf(String component, String name) {
      return registry.getMetrics().entrySet().stream()
          .filter(it -> it.getKey().contains("." + component + ".") && it.getKey().endsWith(name))
          .map(Map.Entry::getValue)
          .mapToDouble(
              metric ->
                  metric instanceof Counter counter
                      ? counter.getCount()
                      : ((Number) ((Gauge<?>) metric).getValue()).doubleValue())
          .findFirst()
          .orElse(Double.NaN);
    }
  }

  @Test
  void stormsOwnMetricsCountValues() throws Exception {
    Feed feed = sales();
    StormTopology topology = new Chain(feed).then("picky", new Picky()).into(new Sink());
    Map<String, Object> conf =
        Map.of(
            WorkerPerComponent.ONE_WORKER,
            true,
            Config.TOPOLOGY_STATS_SAMPLE_RATE,
            1.0,
            Config.TOPOLOGY_MAX_SPOUT_PENDING,
            200,
            Config.TOPOLOGY_METRICS_REPORTERS,
            List.of(Map.of("class", Reporter.class.getName())));
    Map<List<String>, Double> expected =
        Map.of(
            List.of("feed", "__emit-count-default"), 2000.0,
            List.of("feed", "__ack-count-default"), 1800.0,
            List.of("feed", "__fail-count-default"), 200.0,
            List.of("picky", "__execute-count-feed:default"), 2000.0,
            List.of("picky", "__emit-count-default"), 1800.0,
            List.of("picky", "__ack-count-feed:default"), 1800.0,
            List.of("picky", "__fail-count-feed:default"), 200.0);
    Supplier<Map<List<String>, Double>> counts =
        () ->
            expected.keySet().stream()
                .collect(
                    Collectors.toMap(key -> key, key -> Reporter.valueOf(key.get(0), key.get(1))));

    try (var running = EmbeddedStorm.run(BATCHING.apply(topology, conf), conf)) {
      assertThat(feed.failed().take(SALES / 10)).allMatch(id -> id % 10 == 0);
      EmbeddedStorm.await(
          () -> "counts, which are " + counts.get(), () -> expected.equals(counts.get()));

      assertThat(Reporter.valueOf("picky", "__capacity")).isNotNaN();
      assertThat(Reporter.valueOf("feed", "__complete-latency-default")).isNotNaN();
      assertThat(Reporter.valueOf("feed", "__skipped-max-spout-ms")).isPositive();
      assertThat(Reporter.valueOf("picky", "__execute-count-picky:__system")).isNaN();
      assertThat(Reporter.valueOf("picky", "tuplesmith-batch-size")).isBetween(1.0, 50.0);
      assertThat(Reporter.valueOf("picky", "tuplesmith-batch-count")).isBetween(39.0, 2000.0);
    }
  }

  /** Fills one list again for each emit, and never returns from the call. */
  private static final class Refills extends BaseRichSpout {
    private static final long serialVersionUID = 1;
    private transient SpoutOutputCollector out;

    @Override
    public void open(Map<String, Object> conf, TopologyContext context, SpoutOutputCollector out) {
      this.out = out;
    }

    @Override
    public void nextTuple() {
      Values list = new Values(0);
      for (int number = 0; number < 7; number++) {
        list.set(0, number);
        out.emit(list, number);
      }
      block();
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(new Fields("number"));
    }
  }

  /** Never returns from the last input, after passing it on. */
  private static final class Stalls extends BaseBasicBolt {
    private static final long serialVersionUID = 1;

    @Override
    public void execute(Tuple input, BasicOutputCollector out) {
      out.emit(input.getValues());
      if (input.getInteger(0) == 6) {
        block();
      }
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(new Fields("number"));
    }
  }

  /** Until the worker closes. */
  private static void block() {
    try {
      new CountDownLatch(1).await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void valuesArriveAsTheyWereEmittedThoughTheirSenderNeverReturns(boolean oneWorker)
      throws Exception {
    Sink sink = new Sink();
    StormTopology topology = new Chain(new Refills()).then("stalls", new Stalls()).into(sink);
    Map<String, Object> conf = Map.of(WorkerPerComponent.ONE_WORKER, oneWorker);

    try (var running = EmbeddedStorm.run(BATCHING.apply(topology, conf), conf)) {
      assertThat(sink.take(7)).map(it -> it.getInteger(0)).containsExactly(0, 1, 2, 3, 4, 5, 6);
    }
  }

  /** Notes what Storm tells the hooks of the sink. */
  public static final class SinkHook extends BaseTaskHook {
    static final Mailbox<String> SEEN = new Mailbox<>();

    @Override
    public void boltExecute(BoltExecuteInfo info) {
      note("executed", info.tuple);
    }

    @Override
    public void boltAck(BoltAckInfo info) {
      note("acked", info.tuple);
    }

    private static void note(String what, Tuple tuple) {
      if (tuple.getSourceStreamId().equals("default")) {
        SEEN.put(what + " " + tuple.getValue(0));
      }
    }
  }

  @Test
  void hooksSeeEachValue() throws Exception {
    Feed feed = Feed.untyped(new Fields("word"), List.of(new Values("a"), new Values("b")));
    Map<String, Object> conf =
        Map.of(
            WorkerPerComponent.ONE_WORKER,
            true,
            Config.TOPOLOGY_AUTO_TASK_HOOKS,
            List.of(SinkHook.class.getName()));

    try (var running =
        EmbeddedStorm.run(BATCHING.apply(new Chain(feed).into(new Sink()), conf), conf)) {
      assertThat(SinkHook.SEEN.take(4))
          .containsExactly("acked a", "executed a", "acked b", "executed b");
    }
  }
}
