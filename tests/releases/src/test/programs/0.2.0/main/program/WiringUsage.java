package program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.TypedStream;
import dev.tuplesmith.fixtures.Word;
import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.survey.Survey;
import dev.tuplesmith.testing.Message;
import dev.tuplesmith.testing.TopologyHarness;
import dev.tuplesmith.topology.Batching;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Finding.Tag;
import dev.tuplesmith.topology.Flow;
import dev.tuplesmith.topology.Groupings;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.Sink;
import dev.tuplesmith.topology.Transform;
import dev.tuplesmith.topology.TypedTopology;
import dev.tuplesmith.topology.TypedTopology.BoltNode;
import java.time.Duration;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.hooks.BaseWorkerHook;
import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.tuple.Tuple;

/** {@code TypedTopology}, batching and the harness of a whole topology. */
@SuppressWarnings("serial")
final class WiringUsage {
  private static final Sale SALE = new Sale("north", 1, 100);
  private static final TypedStream<Word> NOTES = WordTuple.SCHEMA.stream("notes");

  private WiringUsage() {}

  static final class AddTax extends Transform<Sale, Sale> {
    AddTax() {
      super(SaleTuple.SCHEMA, SaleTuple.SCHEMA);
    }

    @Override
    protected void define(BoltDefinition bolt) {
      super.define(bolt);
      bolt.outlet(SaleTuple.SCHEMA.stream("picked").direct());
    }

    @Override
    protected void process(Sale in, Outlet<Sale> taxed) {
      taxed.emit(SaleTuple.builder(in).cents(in.cents() * 120 / 100).build());
    }
  }

  static final class Drop extends Sink<Sale> {
    Drop() {
      super(SaleTuple.SCHEMA);
    }

    @Override
    protected void process(Sale in) {}
  }

  private static final class Ignore extends BaseBasicBolt {
    @Override
    public void execute(Tuple input, BasicOutputCollector collector) {}

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {}
  }

  static void check() {
    wiresEveryGrouping();
    wiresWindowsAndState();
    batches();
  }

  private static void wiresEveryGrouping() {
    TypedTopology app = new TypedTopology();
    var tills =
        app.spout("tills", new BoltUsage.Tills(), 1).configure(spout -> spout.setNumTasks(1));
    Flow<Sale> sales = tills.output(SaleTuple.SCHEMA);
    Flow<Sale> taxed = sales.byKey(SaleTuple.Keys.SHOP).to("tax", new AddTax(), 2);
    sales.shuffled().and(taxed.global()).to("both", new Drop(), 1);
    sales.localOrShuffled().to("local", new Drop(), 1);
    sales.none().to("none", new Drop(), 1);
    sales.all().to("all", new Drop(), 2);
    sales.byPartialKey(SaleTuple.Keys.SHOP).to("partial", new Drop(), 1);
    sales.byFields("shop").to("fields", new Drop(), 1);
    sales.custom(Groupings.byKey("shop")).to("custom", new Drop(), 1);
    taxed
        .bolt()
        .output(SaleTuple.SCHEMA.stream("picked").direct())
        .direct()
        .to("direct", new Drop(), 1);
    app.bolt("notes", new Ignore(), 1).from(tills.untypedOutput(NOTES.id()).shuffled());
    app.addWorkerHook(new BaseWorkerHook());
    StormTopology topology = app.build(new Config(), report -> report.failOnWarnings());

    try (TopologyHarness run =
        TopologyHarness.of(topology)
            .replace("tills")
            .replace("none")
            .allowChangedInputs()
            .maxEmits(1000)
            .start()) {
      Message first = run.send("tills", SaleTuple.SCHEMA, SALE);
      Message second = run.send("tills", NOTES, WordTuple.of("tea"));

      assertThat(run.emitted("tax", SaleTuple.SCHEMA)).map(Sale::cents).containsExactly(120L);
      assertThat(run.emitted("tills", NOTES)).containsExactly(WordTuple.of("tea"));
      assertThat(run.emitted("tills", NOTES.id())).hasSize(1);
      assertThat(run.received("both")).hasSize(2);
      assertThat(run.received("all")).hasSize(2);
      assertThat(run.received("direct")).isEmpty();
      assertThat(run.acked()).containsExactly(first, second);
      assertThat(run.failed()).isEmpty();
    }
  }

  private static void wiresWindowsAndState() {
    TypedTopology app = new TypedTopology();
    Flow<Sale> sales = app.spout("tills", new BoltUsage.Tills(), 1).output(SaleTuple.SCHEMA);
    BoltNode totals =
        sales.global().to("totals", new WindowUsage.Totals(bolt -> bolt.tumbling(2)), 1);
    app.bolt("running", new WindowUsage.RunningTotal(), 2)
        .from(totals.output(SaleTuple.SCHEMA).byKey(SaleTuple.Keys.SHOP))
        .configure(bolt -> bolt.setNumTasks(4));

    try (TopologyHarness run =
        TopologyHarness.of(app.build(new Config(), Tag.UNREAD_STREAM)).start()) {
      run.nextTuple("tills");
      assertThat(run.pending()).hasSize(1);
      run.drainSpouts();
      run.advance(Duration.ofSeconds(2));

      assertThat(run.emitted("running", SaleTuple.SCHEMA)).map(Sale::cents).containsExactly(200L);
    }
  }

  private static void batches() {
    TypedTopology app = new TypedTopology();
    Flow<Sale> sales = app.spout("tills", new BoltUsage.Tills(), 1).output(SaleTuple.SCHEMA);
    sales.shuffled().to("tax", new AddTax(), 1).global().to("drop", new Drop(), 1);
    Config conf = new Config();
    conf.setMaxSpoutPending(5000);
    StormTopology topology = app.build(conf);
    Batching batching = Batching.of(100, Duration.ofMillis(5)).maxBytes(1 << 20);

    assertThat(batching.report(topology, conf)).asString().contains("'tills', stream 'default'");
    try (TopologyHarness run =
        TopologyHarness.of(batching.apply(topology, conf)).conf(conf).start()) {
      run.drainSpouts();
      run.advance(Duration.ofSeconds(2));

      assertThat(run.emitted("tax", SaleTuple.SCHEMA)).map(Sale::cents).containsExactly(120L, 120L);
      assertThat(run.acked()).hasSize(2);
    }
  }

  /** Checks with a survey, which may be of any topology. */
  static StormTopology buildWith(Survey survey) {
    TypedTopology app = new TypedTopology();
    app.spout("sales", new Source<>(SaleTuple.SCHEMA), 1)
        .output(SaleTuple.SCHEMA)
        .global()
        .to("drop", new Drop(), 1);
    return app.build(new Config(), survey);
  }
}
