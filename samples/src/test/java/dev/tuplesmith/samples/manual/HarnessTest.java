package dev.tuplesmith.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.testing.Message;
import dev.tuplesmith.testing.SpoutHarness;
import dev.tuplesmith.testing.TopologyHarness;
import dev.tuplesmith.topology.Batching;
import dev.tuplesmith.topology.Groupings;
import dev.tuplesmith.topology.SpoutDefinition;
import dev.tuplesmith.topology.SpoutOutlet;
import dev.tuplesmith.topology.TypedSpout;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.topology.TopologyBuilder;
import org.junit.jupiter.api.Test;

class HarnessTest {
  static class SaleSpout extends TypedSpout<Sale> {
    @Override
    protected void define(SpoutDefinition<Sale> spout) {
      SpoutOutlet<Sale, Sale> sales = spout.outlet(SaleTuple.SCHEMA.stream());
      Queue<Sale> waiting = new ArrayDeque<>(List.of(new Sale("north", 100)));
      spout.onNext(() -> Optional.ofNullable(waiting.poll()).ifPresent(it -> sales.emit(it, it)));
      spout.onFail(waiting::add);
    }
  }

  private final StormTopology topology = topology();

  private static StormTopology topology() {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("sales", new SaleSpout());
    builder.setBolt("validate", new Validate(), 2).shuffleGrouping("sales");
    builder
        .setBolt("subtotals", new Subtotals(), 2)
        .customGrouping("validate", Groupings.byKey(SaleTuple.Keys.SHOP));
    return builder.createTopology();
  }

  @Test
  void replaysASale() {
    try (SpoutHarness spout = SpoutHarness.of(new SaleSpout()).start()) {
      spout.nextTuple();
      spout.fail(spout.pending().get(0).id());
      spout.nextTuple();

      assertThat(spout.emitted(SaleTuple.SCHEMA))
          .containsExactly(new Sale("north", 100), new Sale("north", 100));
    }
  }

  @Test
  void addsUpSales() {
    try (TopologyHarness app = TopologyHarness.of(topology).replace("sales").start()) {
      Message first = app.send("sales", SaleTuple.SCHEMA, new Sale("north", 100));
      Message second = app.send("sales", SaleTuple.SCHEMA, new Sale("north", 50));
      assertThat(app.pending()).containsExactly(first, second);

      app.advance(Duration.ofSeconds(5));

      assertThat(app.emitted("subtotals", SaleTuple.SCHEMA))
          .containsExactly(new Sale("north", 150));
      assertThat(app.acked()).containsExactly(first, second);
    }
  }

  @Test
  void givesTheSameInBatches() {
    Config conf = new Config();
    conf.setMaxSpoutPending(5000);
    StormTopology fast = Batching.of(100, Duration.ofMillis(5)).apply(topology, conf);

    try (TopologyHarness app = TopologyHarness.of(fast).conf(conf).start()) {
      app.drainSpouts();
      app.advance(Duration.ofSeconds(5));

      assertThat(app.emitted("subtotals", SaleTuple.SCHEMA))
          .containsExactly(new Sale("north", 100));
      assertThat(app.acked()).hasSize(1);
    }
  }

  @Test
  void runsTheSpoutToo() {
    try (TopologyHarness app = TopologyHarness.of(topology).start()) {
      app.drainSpouts();
      app.advance(Duration.ofSeconds(5));

      assertThat(app.emitted("subtotals", SaleTuple.SCHEMA))
          .containsExactly(new Sale("north", 100));
      assertThat(app.pending()).isEmpty();
    }
  }
}
