package dev.tuplesmith.storm.harness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.storm.fixtures.EmbeddedStorm;
import dev.tuplesmith.storm.fixtures.Feed;
import dev.tuplesmith.storm.fixtures.Mailbox;
import dev.tuplesmith.storm.fixtures.Sale;
import dev.tuplesmith.storm.fixtures.SaleTuple;
import dev.tuplesmith.storm.fixtures.Step;
import dev.tuplesmith.storm.fixtures.WorkerPerComponent;
import dev.tuplesmith.storm.harness.Bolts.Window;
import dev.tuplesmith.testing.TopologyHarness;
import dev.tuplesmith.topology.Groupings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.topology.FailedException;
import org.apache.storm.topology.IWindowedBolt;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseWindowedBolt;
import org.apache.storm.topology.base.BaseWindowedBolt.Count;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** One topology object runs in the harness and on a cluster, and must do the same in both. */
class HarnessAgainstClusterTest {
  private static final List<Sale> SALES =
      IntStream.range(0, 7)
          .mapToObj(i -> new Sale("shop" + i % 3, 700L * (i + 1), 1L << i))
          .toList();

  /** The wiring adds a bolt, "bolt", that reads "sales". The counts keep a scenario from idling. */
  private record Scenario(
      String name, int outputs, int acked, int failed, Consumer<TopologyBuilder> wiring) {
    /** Where some messages are to be acked, a slow machine must not time them out. */
    int timeoutSeconds() {
      return acked == 0 ? 1 : 300;
    }

    @Override
    public String toString() {
      return name;
    }
  }

  private static List<Scenario> scenarios() {
    Count two = Count.of(2);
    BaseWindowedBolt.Duration second = BaseWindowedBolt.Duration.seconds(1);
    return List.of(
        window("window by count", 3, 3, new Window(true).withWindow(Count.of(3), two)),
        window("window by processing time", 7, 7, new Window(false).withTumblingWindow(second)),
        window(
            "window by event time",
            4,
            4,
            new Window(true).withTumblingWindow(second).withTimestampField("time")),
        new Scenario(
            "persistent window",
            3,
            7,
            0,
            it ->
                it.setBolt("bolt", new Window(true).withTumblingWindow(two).withPersistence())
                    .globalGrouping("sales")),
        new Scenario(
            "state",
            7,
            7,
            0,
            it ->
                it.setBolt("bolt", new Bolts.TotalByShop(), 2)
                    .fieldsGrouping("sales", new Fields("shop"))),
        new Scenario(
            "loop",
            7,
            7,
            0,
            it ->
                it.setBolt("bolt", new Bolts.Halver(), 2)
                    .shuffleGrouping("sales")
                    .shuffleGrouping("bolt", Bolts.Halver.AGAIN.id())),
        new Scenario(
            "ticks", 7, 7, 0, it -> it.setBolt("bolt", new Bolts.OnTick()).globalGrouping("sales")),
        new Scenario(
            "failing bolt",
            5,
            5,
            2,
            it -> it.setBolt("bolt", failingForOneShop(), 2).shuffleGrouping("sales")),
        new Scenario(
            "timeout",
            7,
            0,
            7,
            it -> it.setBolt("bolt", new Bolts.Forgetful()).globalGrouping("sales")),
        new Scenario(
            "grouping by key",
            7,
            7,
            0,
            it ->
                it.setBolt("bolt", new Bolts.WhoGotIt(), 3)
                    .customGrouping("sales", Groupings.byKey(SaleTuple.Keys.SHOP))));
  }

  private static Scenario window(String name, int outputs, int acked, IWindowedBolt bolt) {
    return new Scenario(
        name, outputs, acked, 0, it -> it.setBolt("bolt", bolt).globalGrouping("sales"));
  }

  private static Step failingForOneShop() {
    return new Step(
        Bolts.RESULT,
        input -> {
          if (SaleTuple.from(input).shop().equals("shop1")) {
            throw new FailedException("closed");
          }
          return new Values(SaleTuple.from(input).cents());
        });
  }

  @ParameterizedTest
  @MethodSource("scenarios")
  @Execution(ExecutionMode.CONCURRENT)
  void giveTheSameOutputsAcksAndFailures(Scenario scenario) throws Exception {
    Feed feed = Feed.typed(SaleTuple.SCHEMA, SALES);
    Mailbox<List<Object>> outputs = new Mailbox<>();
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("sales", feed);
    scenario.wiring.accept(builder);
    builder
        .setBolt("sink", (Tuple output) -> outputs.put(new ArrayList<>(output.getValues())))
        .globalGrouping("bolt");
    StormTopology topology = builder.createTopology();
    Config conf = new Config();
    conf.put(WorkerPerComponent.ONE_WORKER, true);
    // LocalCluster's builder turns them off, unlike a real cluster and the harness.
    conf.put(Config.TOPOLOGY_ENABLE_MESSAGE_TIMEOUTS, true);
    conf.setMessageTimeoutSecs(scenario.timeoutSeconds());

    try (TopologyHarness harness = TopologyHarness.of(topology).conf(conf).start()) {
      harness.drainSpouts();
      harness.advance(Duration.ofSeconds(10));
      assertThat(List.of(harness.received("sink"), harness.acked(), harness.failed()))
          .as(scenario.name)
          .extracting(List::size)
          .containsExactly(scenario.outputs, scenario.acked, scenario.failed);
    }
    List<List<Object>> expected = takeAll(outputs, scenario.outputs);
    List<Integer> acked = takeAll(feed.acked(), scenario.acked);
    List<Integer> failed = takeAll(feed.failed(), scenario.failed);

    try (var running = EmbeddedStorm.run(topology, conf)) {
      assertThat(takeAll(outputs, expected.size())).containsExactlyInAnyOrderElementsOf(expected);
      assertThat(takeAll(feed.acked(), acked.size())).containsExactlyInAnyOrderElementsOf(acked);
      assertThat(takeAll(feed.failed(), failed.size())).containsExactlyInAnyOrderElementsOf(failed);
    }
  }

  private static <T> List<T> takeAll(Mailbox<T> mailbox, int count) throws InterruptedException {
    List<T> taken = mailbox.take(count);
    assertThat(mailbox.isEmpty()).as("nothing came but %s", taken).isTrue();
    return taken;
  }
}
