package program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.TypedStream;
import dev.tuplesmith.fixtures.Word;
import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.testing.BoltHarness;
import dev.tuplesmith.testing.Message;
import dev.tuplesmith.testing.SpoutHarness;
import dev.tuplesmith.testing.TestTuples;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.SpoutDefinition;
import dev.tuplesmith.topology.SpoutOutlet;
import dev.tuplesmith.topology.TypedBolt;
import dev.tuplesmith.topology.TypedSpout;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import kit.Worker;
import org.apache.storm.Config;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseRichBolt;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;

/** Typed and plain bolts and spouts, each in its harness. */
@SuppressWarnings("serial")
final class BoltUsage {
  private static final Sale SALE = new Sale("north", 1, 100);
  private static final TypedStream<Sale> SALES = SaleTuple.SCHEMA.stream();
  private static final TypedStream<Sale> HELD = SaleTuple.SCHEMA.stream("held");
  private static final TypedStream<Sale> DIRECT = SaleTuple.SCHEMA.stream("direct").direct();
  private static final TypedStream<Word> NOTES = WordTuple.SCHEMA.stream("notes");

  /** The hooks that ran. A harness runs a copy of its component, so this is static. */
  private static final List<String> HOOKS = new ArrayList<>();

  private BoltUsage() {}

  static void check() {
    runsATypedBolt();
    runsAPlainBolt();
    runsATypedSpout();
    makesTuples();
  }

  private static final class Typed extends TypedBolt {
    private int reader;

    @Override
    protected void define(BoltDefinition bolt) {
      Outlet<Sale> sales = bolt.outlet(SALES);
      Outlet<Sale> direct = bolt.outlet(DIRECT);
      Outlet<Word> notes = bolt.outlet(NOTES);
      List<Tuple> held = new ArrayList<>();
      bolt.configure(conf -> conf.setDebug(false));
      bolt.onPrepare((conf, context) -> reader = context.getComponentTasks("reader").get(0));
      bolt.on(SaleTuple.SCHEMA, sale -> direct.toTask(reader).emit(sale)).fromComponent("tills");
      bolt.on(
          WordTuple.SCHEMA,
          (word, tuple) -> {
            throw new IOException(tuple.getSourceComponent());
          });
      bolt.onManual(
              SaleTuple.SCHEMA,
              (sale, tuple) -> {
                sales.emitAnchored(tuple, sale);
                held.add(tuple);
              })
          .fromStream(HELD.id());
      bolt.onTick(
          Duration.ofSeconds(5),
          () -> {
            sales.emitAnchored(held, SALE);
            held.forEach(bolt.collector()::ack);
          });
      bolt.onTick(() -> notes.emitUnanchored(WordTuple.of("tick")));
      bolt.onMismatch((tuple, cause) -> notes.emit(WordTuple.of(cause.getMessage())));
      bolt.onCleanup(() -> HOOKS.add("cleanup"));
    }
  }

  private static void runsATypedBolt() {
    try (BoltHarness bolt =
        BoltHarness.of(new Typed())
            .input("tills", "default", SaleTuple.FIELDS)
            .input(HELD)
            .input("words", WordTuple.SCHEMA.stream())
            .consumer("reader", 1)
            .conf(Worker.settings())
            .allowChangedInputs()
            .start()) {
      Tuple good = bolt.send("tills", "default", new Values("north", 1, 100));
      Tuple bad = bolt.send("tills", "default", new Values("north", 1, "much"));
      Tuple word = bolt.send(WordTuple.SCHEMA, WordTuple.of("tea"));
      Tuple held = bolt.send(HELD, SALE);
      assertThat(bolt.pending()).containsExactly(held);
      bolt.tick();
      bolt.await(Duration.ofSeconds(30), () -> bolt.pending().isEmpty());

      assertThat(bolt.emitted(DIRECT)).containsExactly(SALE);
      assertThat(bolt.emitted(SaleTuple.SCHEMA)).containsExactly(SALE, SALE);
      assertThat(bolt.emitted(NOTES)).hasSize(2).endsWith(WordTuple.of("tick"));
      assertThat(bolt.emits().get(0).anchors()).containsExactly(good);
      assertThat(bolt.emits().get(0).task()).isPositive();
      assertThat(bolt.emits().get(0).tuple().getSourceStreamId()).isEqualTo(DIRECT.id());
      assertThat(bolt.acked()).containsExactly(good, bad, held);
      assertThat(bolt.failed()).containsExactly(word);
      assertThat(bolt.errors()).hasSize(1);
    }
    assertThat(HOOKS).containsExactly("cleanup");
  }

  private static final class Untyped extends BaseRichBolt {
    private OutputCollector collector;
    private int reader;

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      SALES.declare(declarer);
      DIRECT.declare(declarer);
      SALES.reads(declarer);
      SaleTuple.SCHEMA.reads(declarer);
      SaleTuple.SCHEMA.reads(declarer, "source", null);
    }

    @Override
    public void prepare(
        Map<String, Object> conf, TopologyContext context, OutputCollector collector) {
      this.collector = collector;
      reader = context.getComponentTasks("reader").get(0);
    }

    @Override
    public void execute(Tuple tuple) {
      Sale sale = SaleTuple.from(tuple);
      SALES.emit(collector, tuple, sale);
      DIRECT.emitDirect(collector, reader, tuple, sale);
      collector.emit(tuple, SaleTuple.values(sale));
    }
  }

  private static void runsAPlainBolt() {
    try (BoltHarness bolt =
        BoltHarness.of(new Untyped())
            .input(SaleTuple.FIELDS)
            .consumer("reader", 2)
            .allowPending()
            .start()) {
      bolt.send(SaleTuple.values(SALE));

      assertThat(bolt.emitted(SALES)).containsExactly(SALE, SALE);
      assertThat(bolt.emitted(DIRECT)).containsExactly(SALE);
    }
  }

  /** Emits two sales, and replays those that fail. */
  static final class Tills extends TypedSpout<String> {
    @Override
    protected void define(SpoutDefinition<String> spout) {
      SpoutOutlet<Sale, String> sales = spout.outlet(SALES);
      SpoutOutlet<Word, String> notes = spout.outlet(NOTES);
      Deque<String> waiting = new ArrayDeque<>(List.of("north", "south"));
      spout.configure(conf -> conf.setDebug(false));
      spout.onNext(
          () -> {
            String shop = waiting.poll();
            if (shop != null) {
              sales.emit(new Sale(shop, 1, 100), shop);
              notes.emit(WordTuple.of(shop));
            }
          });
      spout.onFail(waiting::add);
      spout.onAck(HOOKS::add);
      spout.onOpen((conf, context) -> HOOKS.add("open"));
      spout.onActivate(() -> HOOKS.add("activate"));
      spout.onDeactivate(() -> HOOKS.add("deactivate"));
      spout.onClose(() -> HOOKS.add("close"));
    }
  }

  private static void runsATypedSpout() {
    try (SpoutHarness spout =
        SpoutHarness.of(new Tills()).conf(new Config()).consumer("reader", 1).start()) {
      spout.nextTuple();
      Message first = spout.pending().get(0);
      spout.fail(first.id());
      spout.deactivate();
      spout.activate();
      spout.drain();
      spout.ack("south");

      assertThat(SaleTuple.from(first.tuple())).isEqualTo(SALE);
      assertThat(spout.emitted(SaleTuple.SCHEMA))
          .map(Sale::shop)
          .containsExactly("north", "south", "north");
      assertThat(spout.emitted(NOTES)).hasSize(3);
      assertThat(spout.emits()).hasSize(6);
      assertThat(spout.errors()).isEmpty();
    }
    assertThat(HOOKS)
        .containsSubsequence("open", "activate", "deactivate", "activate", "south", "close");
  }

  private static void makesTuples() {
    List<Object> values = new Values("north", 1L, 100L);
    List<Tuple> tuples =
        List.of(
            TestTuples.of(SaleTuple.SCHEMA, SALE),
            TestTuples.of(HELD, SALE),
            TestTuples.of("tills", HELD, SALE),
            TestTuples.untyped(SaleTuple.FIELDS, values),
            TestTuples.untyped("tills", "held", SaleTuple.FIELDS, values));

    assertThat(tuples).map(SaleTuple::from).containsOnly(SALE);
  }
}
