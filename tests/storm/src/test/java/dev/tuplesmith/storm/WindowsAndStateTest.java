package dev.tuplesmith.storm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.TypedStream;
import dev.tuplesmith.storm.fixtures.EmbeddedStorm;
import dev.tuplesmith.storm.fixtures.Feed;
import dev.tuplesmith.storm.fixtures.Sale;
import dev.tuplesmith.storm.fixtures.SaleTuple;
import dev.tuplesmith.storm.fixtures.Sink;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.Timestamps;
import dev.tuplesmith.topology.TypedBolt;
import java.util.List;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.spout.CheckPointState;
import org.apache.storm.state.KeyValueState;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseStatefulBolt;
import org.apache.storm.topology.base.BaseWindowedBolt;
import org.apache.storm.topology.base.BaseWindowedBolt.Duration;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.apache.storm.windowing.TupleWindow;
import org.junit.jupiter.api.Test;

class WindowsAndStateTest {
  private static final TypedStream<Sale> SALES = SaleTuple.SCHEMA.stream();
  private static final Sale HEARTBEAT = new Sale("tick", 0, 0);

  /** Storm wraps this bolt and subscribes it to checkpoints, since the topology has state. */
  static final class Pass extends TypedBolt {
    private static final long serialVersionUID = 1;

    @Override
    protected void define(BoltDefinition bolt) {
      Outlet<Sale> beats = bolt.outlet(SaleTuple.SCHEMA.stream("beats"));
      bolt.on(SaleTuple.SCHEMA, bolt.outlet(SALES)::emit);
      bolt.onTick(() -> beats.emit(HEARTBEAT));
    }
  }

  static final class RunningTotal extends BaseStatefulBolt<KeyValueState<String, List<Object>>> {
    private static final long serialVersionUID = 1;

    private transient OutputCollector collector;
    private transient KeyValueState<String, List<Object>> totals;

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector out) {
      collector = out;
    }

    @Override
    public void initState(KeyValueState<String, List<Object>> state) {
      totals = state;
    }

    @Override
    public void execute(Tuple tuple) {
      Sale sale = SaleTuple.from(tuple);
      List<Object> kept = totals.get(sale.shop());
      long before = kept == null ? 0 : SaleTuple.SCHEMA.from(kept).cents();
      Sale total = SaleTuple.builder(sale).cents(before + sale.cents()).build();
      totals.put(sale.shop(), SaleTuple.values(total));
      SALES.emit(collector, tuple, total);
      collector.ack(tuple);
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      SALES.declare(declarer);
    }
  }

  @Test
  void aTypedBoltFeedsAStatefulOneAndPassesCheckpointsOn() throws Exception {
    Feed feed = Feed.typed(SaleTuple.SCHEMA, List.of(new Sale("a", 1, 5), new Sale("a", 2, 7)));
    Sink sink = new Sink();
    Sink beats = new Sink();
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("feed", feed);
    builder
        .setBolt("pass", new Pass())
        .shuffleGrouping("feed")
        .addConfiguration(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS, 1);
    builder.setBolt("total", new RunningTotal()).shuffleGrouping("pass");
    builder.setBolt("sink", sink).shuffleGrouping("total");
    builder.setBolt("beats", beats).shuffleGrouping("pass", "beats");
    Config conf = new Config();
    conf.registerSerialization(CheckPointState.Action.class); // Storm leaves out its own enum.

    try (var running = EmbeddedStorm.run(builder.createTopology(), conf)) {
      assertThat(sink.take(2, SaleTuple.SCHEMA)).map(Sale::cents).containsExactly(5L, 12L);
      assertThat(feed.acked().take(2)).as("acks wait for a checkpoint").containsOnly(0, 1);
      assertThat(beats.take(1, SaleTuple.SCHEMA)).containsExactly(HEARTBEAT);
    }
  }

  static final class WindowTotal extends BaseWindowedBolt {
    private static final long serialVersionUID = 1;

    private transient OutputCollector collector;

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector out) {
      collector = out;
    }

    @Override
    public void execute(TupleWindow window) {
      long cents = window.get().stream().map(SaleTuple::from).mapToLong(Sale::cents).sum();
      SALES.emit(collector, new Sale("all", window.getEndTimestamp(), cents));
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      SALES.declare(declarer);
    }
  }

  @Test
  void eventTimeWindowsPassOverAMismatchInATopologyWithTicks() throws Exception {
    Feed feed =
        Feed.untyped(
            SaleTuple.FIELDS,
            List.of(
                new Values("a", 1_000, 5),
                new Values("a", 2_000, "much"),
                new Values("b", 9_000L, 7),
                new Values("a", 11_000, 100)));
    Sink sink = new Sink();
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("feed", feed);
    BaseWindowedBolt totals =
        new WindowTotal()
            .withTumblingWindow(Duration.seconds(10))
            .withTimestampExtractor(Timestamps.of(SaleTuple.Keys.TIME));
    builder
        .setBolt("totals", totals.withWatermarkInterval(Duration.of(1_500)))
        .shuffleGrouping("feed")
        .addConfiguration(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS, null);
    builder
        .setBolt("sink", sink)
        .shuffleGrouping("totals")
        .addConfiguration(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS, null);
    Map<String, Object> ticks = Map.of(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS, 1);

    try (var running = EmbeddedStorm.run(builder.createTopology(), ticks)) {
      assertThat(sink.take(1, SaleTuple.SCHEMA)).containsExactly(new Sale("all", 10_000, 12));
      assertThat(feed.acked().take()).isOne();
    }
  }
}
