package program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.Word;
import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.stateful.StateDefinition;
import dev.tuplesmith.stateful.TypedPersistentWindowedBolt;
import dev.tuplesmith.stateful.WindowDefinition;
import dev.tuplesmith.testing.TopologyHarness;
import dev.tuplesmith.topology.Batching;
import dev.tuplesmith.topology.Outlet;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import kit.Dump;
import kit.Worker;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.state.KeyValueState;
import org.apache.storm.topology.TopologyBuilder;

/** A batched topology that keeps a window by event time, and typed state, over a restart. */
@SuppressWarnings("serial")
final class Stateful {
  @StreamSchema
  record Shop(String name) {}

  private Stateful() {}

  static void store(Path folder) throws IOException {
    try (TopologyHarness app = start()) {
      send(app, 500, 1500);

      assertThat(said(app)).containsExactly("[500] after null");
      assertThat(app.acked()).hasSize(2);
    }
    ByteStore.save(folder);
  }

  static void open(Path folder) throws IOException {
    ByteStore.load(folder);
    try (TopologyHarness app = start()) {
      send(app, 600, 1600, 2500);

      assertThat(said(app))
          .containsExactly("late: 600", "[1500, 1600] after " + Dump.of(Added.sample()));
    }
  }

  static StormTopology topology() {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("sales", new Source<>(SaleTuple.SCHEMA));
    builder.setBolt("window", new Seconds()).globalGrouping("sales");
    return builder.createTopology();
  }

  private static TopologyHarness start() {
    Config conf = Worker.settings();
    conf.put(Config.TOPOLOGY_STATE_PROVIDER, ByteStore.class.getName());
    StormTopology batched = Batching.of(100, Duration.ofMillis(5)).apply(topology(), conf);
    return TopologyHarness.of(batched).conf(conf).replace("sales").start();
  }

  private static void send(TopologyHarness app, long... times) {
    for (long time : times) {
      app.send("sales", SaleTuple.SCHEMA, new Sale("north", time, 100));
    }
    app.advance(Duration.ofSeconds(3));
  }

  private static List<String> said(TopologyHarness app) {
    assertThat(app.errors("window")).isEmpty();
    return app.emitted("window", WordTuple.SCHEMA).stream().map(Word::word).toList();
  }

  /** Emits the times in each window, with what the state held before it. */
  private static final class Seconds extends TypedPersistentWindowedBolt<Sale> {
    Seconds() {
      super(SaleTuple.SCHEMA);
    }

    @Override
    protected void define(WindowDefinition<Sale> bolt, StateDefinition state) {
      Outlet<Word> out = bolt.outlet(WordTuple.SCHEMA.stream());
      KeyValueState<Shop, Added> kept = state.keyValue(Shop.class, Added.class);
      bolt.tumbling(Duration.ofSeconds(1));
      bolt.eventTime(SaleTuple.Keys.TIME);
      bolt.ignoreTasksSilentFor(Duration.ofSeconds(5));
      bolt.onLate(sale -> out.emit(WordTuple.of("late: " + sale.time())));
      bolt.onWindow(
          sale -> new Shop(sale.shop()),
          (shop, window) -> {
            List<Long> times = window.get().stream().map(Sale::time).toList();
            out.emit(WordTuple.of(times + " after " + Dump.of(kept.get(shop))));
            kept.put(shop, Added.sample());
          });
    }
  }
}
