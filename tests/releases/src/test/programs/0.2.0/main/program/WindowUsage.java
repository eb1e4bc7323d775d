package program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.TypedStream;
import dev.tuplesmith.stateful.StateDefinition;
import dev.tuplesmith.stateful.TypedStatefulBolt;
import dev.tuplesmith.stateful.TypedWindowedBolt;
import dev.tuplesmith.stateful.WindowDefinition;
import dev.tuplesmith.testing.BoltHarness;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.Timestamps;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.storm.state.KeyValueState;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseWindowedBolt;
import org.apache.storm.windowing.TupleWindow;

/** Windows and state, each in a harness. */
@SuppressWarnings("serial")
final class WindowUsage {
  private static final Duration TEN_SECONDS = Duration.ofSeconds(10);

  /** The hooks of state that ran. */
  private static final List<String> HOOKS = new ArrayList<>();

  private WindowUsage() {}

  /** Sets the size of a window. */
  interface Shape extends Consumer<WindowDefinition<Sale>>, Serializable {}

  static final class Totals extends TypedWindowedBolt<Sale> {
    private final Shape shape;

    Totals(Shape shape) {
      super(SaleTuple.SCHEMA);
      this.shape = shape;
    }

    @Override
    protected void define(WindowDefinition<Sale> bolt) {
      Outlet<Sale> totals = bolt.outlet(SaleTuple.SCHEMA.stream());
      shape.accept(bolt);
      bolt.configure(conf -> conf.setDebug(false));
      bolt.onPrepare((conf, context) -> HOOKS.add("prepare"));
      bolt.onCleanup(() -> HOOKS.add("cleanup"));
      bolt.onWindow(window -> totals.emit(total(window.get().stream())));
    }
  }

  private static final class PlainTotals extends BaseWindowedBolt {
    private static final TypedStream<Sale> TOTALS = SaleTuple.SCHEMA.stream();

    private OutputCollector collector;

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      TOTALS.declare(declarer);
    }

    @Override
    public void prepare(
        Map<String, Object> conf, TopologyContext context, OutputCollector collector) {
      this.collector = collector;
    }

    @Override
    public void execute(TupleWindow window) {
      TOTALS.emit(collector, total(window.get().stream().map(SaleTuple::from)));
    }
  }

  static final class RunningTotal extends TypedStatefulBolt {
    @Override
    protected void define(BoltDefinition bolt, StateDefinition state) {
      Outlet<Sale> totals = bolt.outlet(SaleTuple.SCHEMA.stream());
      KeyValueState<String, Long> cents = state.keyValue(String.class, Long.class);
      state.onInit(() -> HOOKS.add("init"));
      state.beforePrepare(checkpoint -> HOOKS.add("before prepare"));
      state.beforeCommit(checkpoint -> HOOKS.add("before commit"));
      state.beforeRollback(() -> HOOKS.add("before rollback"));
      bolt.on(
          SaleTuple.SCHEMA,
          sale -> {
            cents.put(sale.shop(), cents.get(sale.shop(), 0L) + sale.cents());
            totals.emit(new Sale(sale.shop(), 0, cents.get(sale.shop())));
          });
    }
  }

  static void check() {
    assertThat(totalsOf(bolt -> bolt.tumbling(2))).containsExactly(3L);
    assertThat(totalsOf(bolt -> bolt.sliding(2, 1))).containsExactly(1L, 3L, 6L);
    assertThat(totalsOf(WindowUsage::tumblesByEventTime)).containsExactly(3L);
    assertThat(totalsOf(WindowUsage::slidesByEventTime)).containsExactly(3L, 3L);
    BaseWindowedBolt plain =
        new PlainTotals()
            .withTumblingWindow(BaseWindowedBolt.Duration.seconds(10))
            .withTimestampExtractor(Timestamps.of(SaleTuple.Keys.TIME));
    assertThat(totalsIn(BoltHarness.of(plain).input(SaleTuple.SCHEMA).start())).containsExactly(3L);
    keepsState();
  }

  private static void tumblesByEventTime(WindowDefinition<Sale> bolt) {
    bolt.tumbling(TEN_SECONDS);
    bolt.eventTime(SaleTuple.Keys.TIME);
    bolt.lateTupleStream("late");
  }

  private static void slidesByEventTime(WindowDefinition<Sale> bolt) {
    bolt.sliding(TEN_SECONDS, Duration.ofSeconds(5));
    bolt.eventTime(SaleTuple.Keys.TIME, Duration.ofSeconds(1));
  }

  private static List<Long> totalsOf(Shape shape) {
    return totalsIn(BoltHarness.of(new Totals(shape)).input(SaleTuple.SCHEMA).start());
  }

  private static List<Long> totalsIn(BoltHarness started) {
    try (BoltHarness bolt = started) {
      bolt.send(SaleTuple.SCHEMA, new Sale("north", 1_000, 1));
      bolt.send(SaleTuple.SCHEMA, new Sale("north", 2_000, 2));
      bolt.send(SaleTuple.SCHEMA, new Sale("north", 12_000, 4));
      if (bolt.emits().isEmpty()) {
        bolt.advanceWatermark();
      }
      return bolt.emitted(SaleTuple.SCHEMA).stream().map(Sale::cents).toList();
    }
  }

  private static void keepsState() {
    try (BoltHarness bolt = BoltHarness.of(new RunningTotal()).input(SaleTuple.SCHEMA).start()) {
      bolt.send(SaleTuple.SCHEMA, new Sale("north", 1, 1));
      bolt.send(SaleTuple.SCHEMA, new Sale("north", 2, 2));
      bolt.checkpoint();

      assertThat(bolt.emitted(SaleTuple.SCHEMA)).map(Sale::cents).containsExactly(1L, 3L);
      assertThat(bolt.acked()).hasSize(2);
    }
    assertThat(HOOKS)
        .containsSubsequence("prepare", "cleanup", "init", "before prepare", "before commit");
  }

  private static Sale total(Stream<Sale> sales) {
    return new Sale("all", 0, sales.mapToLong(Sale::cents).sum());
  }
}
