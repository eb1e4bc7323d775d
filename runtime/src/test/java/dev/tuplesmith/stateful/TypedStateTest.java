package dev.tuplesmith.stateful;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.TypedValues;
import dev.tuplesmith.annotations.Default;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.WordCount;
import dev.tuplesmith.fixtures.WordCountTuple;
import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.testing.BoltHarness;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.TopologyCheck;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import org.apache.storm.state.KeyValueState;
import org.apache.storm.testing.TestGlobalCount;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Tuple;
import org.junit.jupiter.api.Test;

class TypedStateTest {
  enum Size {
    SMALL,
    LARGE
  }

  record Place(String city, Optional<Integer> floor) {}

  @StreamSchema
  record Shelf(
      int number,
      Size size,
      Place place,
      List<Boolean> flags,
      BigDecimal price,
      Instant since,
      UUID id) {}

  @StreamSchema
  record First(String shop, int till) {}

  @StreamSchema
  record Compatible(long till, Optional<String> region, String shop) {}

  @StreamSchema
  record Renamed(String store, int till) {}

  @StreamSchema
  interface Defaulted {
    String shop();

    int till();

    @Default
    default String region() {
      return "north";
    }
  }

  @StreamSchema
  record Unordered(List<Set<String>> tags) {}

  @StreamSchema
  record Measured(double weight) {}

  @StreamSchema
  record Caseless(String name) {
    @Override
    public final boolean equals(Object other) {
      return other instanceof Caseless that && name.equalsIgnoreCase(that.name);
    }

    @Override
    public int hashCode() {
      return 0;
    }
  }

  @StreamSchema
  record Account(long cents, long refunds) {}

  private final BytesStore store = new BytesStore();

  /** As a task does when it starts, and then takes a checkpoint. */
  private <K, V> KeyValueState<K, V> open(Function<StateDefinition, KeyValueState<K, V>> types) {
    OpenState<K, V> task = new OpenState<>(store, types);
    task.prepare();
    return task.state;
  }

  private static Shelf shelf(String city) {
    return new Shelf(
        -7,
        Size.LARGE,
        new Place(city, Optional.empty()),
        new ArrayList<>(List.of(true)),
        new BigDecimal("1.50"),
        Instant.EPOCH,
        new UUID(1, 2));
  }

  @Test
  void equalKeysFindTheirEntryAfterARestart() {
    WordCount value = WordCountTuple.of("a", 1);
    open(it -> it.keyValue(TypedStateTest_ShelfTuple.SCHEMA, WordCountTuple.SCHEMA))
        .put(shelf("Tromsø\ud83d"), value);

    var state = open(it -> it.keyValue(TypedStateTest_ShelfTuple.SCHEMA, WordCountTuple.SCHEMA));

    assertThat(state.get(shelf("Oslo"))).isNull();
    assertThat(state).containsExactly(Map.entry(shelf("Tromsø\ud83d"), value));
    assertThat(state.delete(shelf("Tromsø\ud83d"))).isEqualTo(value);
    assertThat(state).isEmpty();
  }

  @Test
  void theStoredFormOfAKeyIsFixed() {
    open(it -> it.keyValue(TypedStateTest_ShelfTuple.SCHEMA, long.class)).put(shelf("Oslo"), 3L);

    List<Object> key =
        new ArrayList<>(
            List.of(
                "flags",
                new ArrayList<>(List.of("true")),
                "id",
                "00000000-0000-0001-0000-000000000002",
                "number",
                "-7",
                "place",
                new ArrayList<>(List.of("city", "Oslo")),
                "price",
                "1.50",
                "since",
                "1970-01-01T00:00:00Z",
                "size",
                "LARGE"));
    assertThat(store.get(key)).isEqualTo(3L);
  }

  @Test
  void aStoredShapeOfKeysIsPassedOver() {
    store.put(new ArrayList<>(List.of("shop", "a", "till", "1")), "kept");
    store.put("tuplesmith key shape", new ArrayList<>(List.of(".shop String", ".till whole")));

    assertThat(open(it -> it.keyValue(First.class, String.class)))
        .containsExactly(Map.entry(new First("a", 1), "kept"));
  }

  @Test
  void theClassOfASchemaStoresFramesAndRenewsBareRecords() {
    store.put("old", new Account(1000, 5));

    var state = open(it -> it.keyValue(String.class, Account.class));
    state.put("new", new Account(7, 1));

    assertThat(state)
        .containsExactlyInAnyOrder(
            Map.entry("old", new Account(1000, 5)), Map.entry("new", new Account(7, 1)));
    assertThat(List.of(store.get("old"), store.get("new")))
        .hasOnlyElementsOfType(TypedValues.class);
  }

  @Test
  void aKeyMayBeReorderedWidenedAndGivenAnOptionalField() {
    open(it -> it.keyValue(TypedStateTest_FirstTuple.SCHEMA, String.class))
        .put(new First("a", 1), "kept");

    assertThat(
            open(it -> it.keyValue(TypedStateTest_CompatibleTuple.SCHEMA, String.class))
                .get(new Compatible(1, Optional.empty(), "a")))
        .isEqualTo("kept");
  }

  @Test
  void aChangeThatWouldLoseStoredKeysIsRefused() {
    open(it -> it.keyValue(TypedStateTest_FirstTuple.SCHEMA, String.class))
        .put(new First("a", 1), "kept");

    assertThatThrownBy(
            () -> open(it -> it.keyValue(TypedStateTest_RenamedTuple.SCHEMA, String.class)))
        .hasMessageContaining("would not find");
    assertThatThrownBy(
            () -> open(it -> it.keyValue(TypedStateTest_DefaultedTuple.SCHEMA, String.class)))
        .hasMessageContaining("would not find");
    assertThatThrownBy(() -> open(it -> it.keyValue(String.class, String.class)))
        .hasMessageContaining("java.lang.String would not find");
  }

  @Test
  void whatAPlainBoltStoredIsReadOrRefused() {
    store.put("a", 5L);

    assertThat(open(it -> it.keyValue(String.class, Long.class)).get("a", 0L)).isEqualTo(5);
    assertThatThrownBy(() -> open(it -> it.keyValue(String.class, WordCountTuple.SCHEMA)).get("a"))
        .hasMessage("The state is declared to hold WordCount, but holds a java.lang.Long");
    assertThatThrownBy(() -> open(it -> it.keyValue(Long.class, Long.class)))
        .hasMessageContaining("would not find");
    assertThatThrownBy(() -> open(it -> it.keyValue(TypedStateTest_FirstTuple.SCHEMA, Long.class)))
        .hasMessageContaining("would not find");
  }

  @Test
  void aKeyTypeWithSeveralSpellingsIsRefused() {
    assertThatThrownBy(
            () -> open(it -> it.keyValue(TypedStateTest_UnorderedTuple.SCHEMA, Long.class)))
        .hasMessageContaining("Unordered.tags[] is a Set<String>");
    assertThatThrownBy(
            () -> open(it -> it.keyValue(TypedStateTest_MeasuredTuple.SCHEMA, Long.class)))
        .hasMessageContaining("Measured.weight");
    assertThatThrownBy(
            () -> open(it -> it.keyValue(TypedStateTest_CaselessTuple.SCHEMA, Long.class)))
        .hasMessageContaining("an equals of its own");
    assertThatThrownBy(() -> open(it -> it.keyValue(Size.class, Long.class)))
        .hasMessageContaining("Put it in a record");
  }

  private static final class Counter extends TypedStatefulBolt {
    private static final long serialVersionUID = 1;

    @Override
    protected void define(BoltDefinition bolt, StateDefinition state) {
      Outlet<WordCount> out = bolt.outlet(WordCountTuple.SCHEMA.stream());
      KeyValueState<String, Long> totals = state.keyValue(String.class, Long.class);
      state.onInit(() -> totals.put("a", 10L));
      state.beforePrepare(checkpoint -> totals.put("b", 20L));
      bolt.on(
          WordTuple.SCHEMA,
          in -> {
            totals.put(in.word(), totals.get(in.word(), 0L) + 1);
            out.emit(WordCountTuple.of(in.word(), totals.get(in.word())));
          });
    }
  }

  @Test
  void aStatefulBoltAcksAtItsCheckpointAndRunsItsHooks() {
    try (BoltHarness bolt = BoltHarness.of(new Counter()).input(WordTuple.SCHEMA).start()) {
      Tuple first = bolt.send(WordTuple.SCHEMA, WordTuple.of("a"));
      assertThat(bolt.pending()).containsExactly(first);
      bolt.checkpoint();
      assertThat(bolt.acked()).containsExactly(first);
      bolt.send(WordTuple.SCHEMA, WordTuple.of("b"));

      assertThat(bolt.emitted(WordCountTuple.SCHEMA))
          .containsExactly(WordCountTuple.of("a", 11), WordCountTuple.of("b", 21));
    }
  }

  @Test
  void theCheckKnowsWhatAStatefulBoltReads() {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setBolt("numbers", new TestGlobalCount());
    builder.setBolt("counter", new Counter()).shuffleGrouping("numbers");

    assertThatThrownBy(() -> TopologyCheck.verify(builder.createTopology(), Map.of()))
        .hasMessageContainingAll(
            "[MISSING_FIELD] 'counter' from 'numbers'", "each WordCount on it is dropped");
  }
}
