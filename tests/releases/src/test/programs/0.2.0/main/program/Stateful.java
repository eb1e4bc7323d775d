package program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.Word;
import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.stateful.StateDefinition;
import dev.tuplesmith.stateful.TypedPersistentWindowedBolt;
import dev.tuplesmith.stateful.TypedStatefulBolt;
import dev.tuplesmith.stateful.WindowDefinition;
import dev.tuplesmith.testing.TopologyHarness;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Outlet;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import kit.Dump;
import kit.Sample;
import kit.Worker;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.state.KeyValueState;
import org.apache.storm.topology.TopologyBuilder;

/** A topology that keeps each sample in a persistent window and in typed state, over a restart. */
@SuppressWarnings("serial")
final class Stateful {
  /** A key with each kind of part that a key may have. */
  @StreamSchema
  record Shelf(
      String name,
      char row,
      long wide,
      BigInteger huge,
      UUID id,
      Instant since,
      Date made,
      LocalDate day,
      DayOfWeek weekday,
      List<Slot> slots,
      Optional<String> absent) {}

  record Slot(boolean open, byte tiny, Optional<Short> small) {}

  @StreamSchema
  static final class Account {
    long cents = 1000;
    long refunds = 5;
  }

  /** One task's state, and the entry that it holds. */
  private record Entry<K, V>(
      String name, Function<StateDefinition, KeyValueState<K, V>> state, K key, V value) {}

  private static final List<Sample<?>> SAMPLES = Samples.all();
  private static final List<Entry<?, ?>> ENTRIES = entries();

  private Stateful() {}

  static void store(Path folder) throws IOException {
    try (TopologyHarness app = start()) {
      SAMPLES.forEach(sample -> send(app, sample));
      app.send("orders", WordTuple.SCHEMA, WordTuple.of("put"));
      app.advance(Duration.ofSeconds(3));

      assertThat(app.acked()).hasSize(SAMPLES.size() + 1);
    }
    ByteStore.save(folder);
  }

  static void open(Path folder) throws IOException {
    ByteStore.load(folder);
    try (TopologyHarness app = start()) {
      SAMPLES.forEach(sample -> send(app, sample));
      app.send("orders", WordTuple.SCHEMA, WordTuple.of("get"));

      for (Sample<?> sample : SAMPLES) {
        assertEmitted(app, "window-" + sample.name(), sample.dump(), sample.dump());
      }
      for (Entry<?, ?> entry : ENTRIES) {
        String value = Dump.of(entry.value());
        assertEmitted(app, "keeper-" + entry.name(), value, Dump.of(entry.key()), value);
      }
    }
  }

  private static List<Entry<?, ?>> entries() {
    Shelf shelf =
        new Shelf(
            "é",
            'r',
            -1L << 40,
            BigInteger.TWO.pow(70),
            new UUID(1, 2),
            Instant.ofEpochSecond(3, 4),
            new Date(5),
            LocalDate.of(2020, 2, 29),
            DayOfWeek.FRIDAY,
            List.of(new Slot(true, (byte) -1, Optional.of((short) 6))),
            Optional.empty());
    Sale sale = new Sale("north", 1, 100);
    List<Entry<?, ?>> entries = new ArrayList<>();
    SAMPLES.forEach(sample -> entries.add(entryOf(sample)));
    entries.addAll(
        List.of(
            new Entry<>("text", state -> state.keyValue(String.class, Long.class), "a", 1L),
            new Entry<>("long", state -> state.keyValue(Long.class, String.class), -2L, "b"),
            new Entry<>("int", state -> state.keyValue(Integer.class, SaleTuple.SCHEMA), 3, sale),
            new Entry<>("char", state -> state.keyValue(Character.class, Boolean.class), 'c', true),
            new Entry<>(
                "shelf",
                state -> state.keyValue(Stateful_ShelfTuple.SCHEMA, Long.class),
                shelf,
                4L),
            // These name a schema by its class.
            new Entry<>("record", state -> state.keyValue(String.class, Sale.class), "r", sale),
            new Entry<>(
                "class", state -> state.keyValue(String.class, Account.class), "c", new Account()),
            new Entry<>(
                "interface",
                state -> state.keyValue(String.class, Kinds.class),
                "i",
                Kinds.sample())));
    return entries;
  }

  private static <T> Entry<Changing.Room, T> entryOf(Sample<T> sample) {
    return new Entry<>(
        sample.name(),
        state -> state.keyValue(Changing_RoomTuple.SCHEMA, sample.schema()),
        Changing.room(),
        sample.value());
  }

  static StormTopology topology() {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("orders", new Source<>(WordTuple.SCHEMA));
    for (int i = 0; i < ENTRIES.size(); i++) {
      builder.setBolt("keeper-" + ENTRIES.get(i).name(), new Keeper(i)).globalGrouping("orders");
    }
    for (Sample<?> sample : SAMPLES) {
      builder.setSpout(sample.name(), new Source<>(sample.schema()));
      builder
          .setBolt("window-" + sample.name(), new Pairs<>(sample.schema()))
          .globalGrouping(sample.name());
    }
    return builder.createTopology();
  }

  private static TopologyHarness start() {
    Config conf = Worker.settings();
    conf.put(Config.TOPOLOGY_STATE_PROVIDER, ByteStore.class.getName());
    var harness = TopologyHarness.of(topology()).conf(conf).replace("orders");
    for (Sample<?> sample : SAMPLES) {
      harness = harness.replace(sample.name());
    }
    return harness.start();
  }

  private static <T> void send(TopologyHarness app, Sample<T> sample) {
    app.send(sample.name(), sample.schema(), sample.value());
  }

  private static void assertEmitted(TopologyHarness app, String bolt, String... dumps) {
    assertThat(app.errors(bolt)).as(bolt).isEmpty();
    assertThat(app.emitted(bolt, WordTuple.SCHEMA)).as(bolt).map(Word::word).containsExactly(dumps);
  }

  /** Emits the dump of each value in a window of two. */
  private static final class Pairs<T> extends TypedPersistentWindowedBolt<T> {
    Pairs(Schema<T> schema) {
      super(schema);
    }

    @Override
    protected void define(WindowDefinition<T> bolt, StateDefinition state) {
      Outlet<Word> dumps = bolt.outlet(WordTuple.SCHEMA.stream());
      bolt.tumbling(2);
      bolt.onWindow(window -> window.getIter().forEachRemaining(value -> dumps.emit(dump(value))));
    }
  }

  /** Puts its entry, or emits the dumps of what it finds by the key and of all that it holds. */
  private static final class Keeper extends TypedStatefulBolt {
    private final int entry;

    Keeper(int entry) {
      this.entry = entry;
    }

    @Override
    protected void define(BoltDefinition bolt, StateDefinition state) {
      define(bolt, state, ENTRIES.get(entry));
    }

    private static <K, V> void define(
        BoltDefinition bolt, StateDefinition state, Entry<K, V> entry) {
      Outlet<Word> dumps = bolt.outlet(WordTuple.SCHEMA.stream());
      KeyValueState<K, V> kept = entry.state().apply(state);
      bolt.on(
          WordTuple.SCHEMA,
          order -> {
            if (order.word().equals("put")) {
              kept.put(entry.key(), entry.value());
              return;
            }
            dumps.emit(dump(kept.get(entry.key())));
            for (Map.Entry<K, V> held : kept) {
              dumps.emit(dump(held.getKey()));
              dumps.emit(dump(held.getValue()));
            }
          });
    }
  }

  private static Word dump(Object value) {
    return WordTuple.of(Dump.of(value));
  }
}
