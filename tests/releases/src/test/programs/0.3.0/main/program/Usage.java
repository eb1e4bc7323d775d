package program;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.jackson.DeadLetter;
import dev.tuplesmith.jackson.FormatJson;
import dev.tuplesmith.jackson.ParseJson;
import dev.tuplesmith.stateful.StateDefinition;
import dev.tuplesmith.stateful.TypedStatefulBolt;
import dev.tuplesmith.testing.TopologyHarness;
import dev.tuplesmith.topology.Batching;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Flow;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.TopologyCheck;
import dev.tuplesmith.topology.TypedTopology;
import java.io.IOException;
import java.time.Duration;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.testing.FeederSpout;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Values;

/** The calls that release 0.3.0 added, apart from those of {@link Stateful}. */
@SuppressWarnings("serial")
final class Usage {
  @StreamSchema(stored = false)
  record Polled(long offset, String value) {}

  private Usage() {}

  static void check() {
    jsonBoltsInABatchedTopology();
    errorsOfAStatefulBoltThatIsWiredByType();
  }

  private static void jsonBoltsInABatchedTopology() {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("kafka", new FeederSpout(new Fields("offset", "value")));
    builder
        .setBolt(
            "parse",
            new ParseJson<>(SaleTuple.SCHEMA, ObjectMapper::new)
                .from(Usage_PolledTuple.Keys.VALUE)
                .keeping("offset")
                .emitting(SaleTuple.SCHEMA, (sale, tuple) -> sale))
        .shuffleGrouping("kafka");
    builder
        .setBolt(
            "format",
            new FormatJson<>(SaleTuple.SCHEMA, ObjectMapper::new).keyedBy(SaleTuple.Keys.SHOP))
        .shuffleGrouping("parse");
    StormTopology topology = builder.createTopology();
    Config conf = new Config();
    TopologyCheck.declare(conf, "kafka", Usage_PolledTuple.SCHEMA.stream());
    TopologyCheck.verify(topology, conf);
    Batching batching = Batching.of(100, Duration.ofMillis(5)).except("format");
    assertThat(batching.report(topology, conf).toString()).contains("'format' is excepted");

    String json = "{\"shop\":\"north\",\"time\":1,\"cents\":100}";
    try (TopologyHarness app =
        TopologyHarness.of(batching.apply(topology, conf)).conf(conf).replace("kafka").start()) {
      app.send("kafka", "default", new Values(1L, json));
      app.send("kafka", "default", new Values(2L, "{}{}"));

      assertThat(app.emitted("format", "default"))
          .map(tuple -> tuple.select(new Fields("key", "message")))
          .containsExactly(new Values("north", json));
      assertThat(app.emitted("parse", DeadLetter.stream()))
          .singleElement()
          .satisfies(letter -> assertThat(letter.cause()).isNotEmpty());
      assertThat(app.acked()).hasSize(2);
    }
  }

  private static final class Refuses extends TypedStatefulBolt implements Flow.StatefulOf<Sale> {
    @Override
    protected void define(BoltDefinition bolt, StateDefinition state) {
      Outlet<Sale> refused = bolt.outlet(SaleTuple.SCHEMA.stream());
      state.keyValue(String.class, Sale.class);
      bolt.on(
              SaleTuple.SCHEMA,
              sale -> {
                throw new IOException("closed");
              })
          .onError((sale, tuple, exception) -> refused.emit(sale));
      bolt.onError((value, tuple, exception) -> {});
    }
  }

  private static void errorsOfAStatefulBoltThatIsWiredByType() {
    TypedTopology wiring = new TypedTopology();
    wiring
        .spout("sales", new Source<>(SaleTuple.SCHEMA), 1)
        .output(SaleTuple.SCHEMA)
        .byKey(SaleTuple.Keys.SHOP)
        .to("refuses", new Refuses(), 1);
    Sale sale = new Sale("north", 1, 100);

    try (TopologyHarness app =
        TopologyHarness.of(wiring.build(new Config())).replace("sales").start()) {
      app.send("sales", SaleTuple.SCHEMA, sale);
      app.advance(Duration.ofSeconds(3));

      assertThat(app.emitted("refuses", SaleTuple.SCHEMA)).containsExactly(sale);
      assertThat(app.acked()).hasSize(1);
    }
  }
}
