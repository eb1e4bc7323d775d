package dev.tuplesmith.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.Schema;
import dev.tuplesmith.TypeAdapter;
import dev.tuplesmith.annotations.Adapters;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.TypedBolt;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.apache.storm.Config;
import org.jspecify.annotations.NullUnmarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Plain classes, open types, shared collections and adapted types in the harness. */
@NullUnmarked
class SharedObjectsTest {
  private static final Schema<Parcel> PARCEL = SharedObjectsTest_ParcelTuple.SCHEMA;

  static class Item {
    int count;
    final List<String> labels = new ArrayList<>();
  }

  @StreamSchema
  static final class Book extends Item {
    int pages;
  }

  /** It is no schema, so it is left to Kryo. */
  static final class Toy extends Item {
    int age;
  }

  static final class NoteAdapter implements TypeAdapter<StringBuilder, String> {
    @Override
    public String toWire(StringBuilder note) {
      return note.toString();
    }

    @Override
    public StringBuilder fromWire(String text) {
      return new StringBuilder(text);
    }
  }

  @StreamSchema
  @Adapters(NoteAdapter.class)
  record Parcel(
      Item plain,
      Item book,
      Item toy,
      List<Item> items,
      Map<String, Object> json,
      HashMap<String, Integer> counts,
      StringBuilder note,
      ByteBuffer buffer) {
    static Parcel sample() {
      return new Parcel(
          new Item(),
          new Book(),
          new Toy(),
          List.of(new Item()),
          new HashMap<>(Map.of("tags", new ArrayList<>(List.of("a")))),
          new HashMap<>(),
          new StringBuilder(),
          ByteBuffer.allocate(2));
    }
  }

  @SuppressWarnings("ImmutableEnumChecker") // The lambdas capture nothing.
  enum Change {
    FIELD_OF_A_CLASS("plain", parcel -> parcel.plain().count++),
    LIST_IN_A_CLASS("plain", parcel -> parcel.plain().labels.add("a")),
    SUBCLASS_THAT_IS_A_SCHEMA("book", parcel -> ((Book) parcel.book()).pages++),
    SUBCLASS_LEFT_TO_KRYO("toy", parcel -> ((Toy) parcel.toy()).age++),
    CLASS_IN_A_LIST("items", parcel -> parcel.items().get(0).count++),
    INSIDE_PARSED_JSON("json", parcel -> ((List<?>) parcel.json().get("tags")).clear()),
    CONCRETE_MAP("counts", parcel -> parcel.counts().put("a", 1)),
    ADAPTED("note", parcel -> parcel.note().append('a')),
    POSITION_OF_A_BUFFER("buffer", parcel -> parcel.buffer().get());

    final String field;
    final Consumer<Parcel> action;

    Change(String field, Consumer<Parcel> action) {
      this.field = field;
      this.action = action;
    }
  }

  @ParameterizedTest
  @EnumSource
  void reportsAChangeInAnInput(Change change) {
    try (BoltHarness harness = registered((parcel, out) -> change.action.accept(parcel))) {
      assertThatThrownBy(() -> harness.send(PARCEL, Parcel.sample()))
          .isInstanceOf(AssertionError.class)
          .hasMessageStartingWith(
              "Field '%s' of stream 'default' was changed in an input", change.field)
          .hasMessageContaining("SCHEMA.copy(value)");
    }
  }

  @ParameterizedTest
  @EnumSource
  void reportsAChangeAfterEmit(Change change) {
    Body body =
        (input, out) -> {
          Parcel parcel = Parcel.sample();
          out.emit(parcel);
          change.action.accept(parcel);
        };
    try (BoltHarness harness = registered(body)) {
      assertThatThrownBy(() -> harness.send(PARCEL, Parcel.sample()))
          .isInstanceOf(AssertionError.class)
          .hasMessageStartingWith(
              "Field '%s' of stream 'default' was changed after it was emitted", change.field);
    }
  }

  @ParameterizedTest
  @EnumSource
  void letsABoltChangeADeepCopy(Change change) {
    Body body =
        (input, out) -> {
          Parcel copy = PARCEL.copy(input);
          change.action.accept(copy);
          out.emit(copy);
        };
    Parcel expected = Parcel.sample();
    change.action.accept(expected);

    try (BoltHarness harness = registered(body)) {
      harness.send(PARCEL, Parcel.sample());

      assertThat(harness.emitted(PARCEL))
          .singleElement()
          .usingRecursiveComparison()
          .withEqualsForType((a, b) -> a.compareTo(b) == 0, StringBuilder.class)
          .isEqualTo(expected);
    }
  }

  @Test
  void reportsAChangeThatMakesAValueCyclic() {
    Body body =
        (parcel, out) -> {
          @SuppressWarnings("unchecked") // The sample's list.
          List<Object> tags = (List<Object>) parcel.json().get("tags");
          tags.add(parcel.json());
        };
    try (BoltHarness harness = registered(body)) {
      assertThatThrownBy(() -> harness.send(PARCEL, Parcel.sample()))
          .isInstanceOf(AssertionError.class)
          .hasMessageStartingWith("Field 'json' of stream 'default' was changed in an input");
    }
  }

  @Test
  void refusesAnInputWithASubclassThatIsNotRegistered() {
    try (BoltHarness harness = running((parcel, out) -> {}).start()) {
      assertThatThrownBy(() -> harness.send(PARCEL, Parcel.sample()))
          .hasMessageContainingAll(
              "cannot cross workers", "toy", "Toy is left to Kryo", "register it");
    }
  }

  @Test
  void reportsAnEmitOfASubclassThatIsNotRegisteredEvenIfTheBoltSwallowsTheRefusal() {
    Body body =
        (input, out) -> {
          try {
            out.emit(Parcel.sample());
          } catch (IllegalArgumentException swallowed) {
            // As a bolt that logs and goes on.
          }
        };
    Parcel withoutToy =
        SharedObjectsTest_ParcelTuple.builder(Parcel.sample()).toy(new Book()).build();

    try (BoltHarness harness = running(body).start()) {
      assertThatThrownBy(() -> harness.send(PARCEL, withoutToy))
          .isInstanceOf(AssertionError.class)
          .hasMessageContainingAll("An emit was refused", "toy", "Toy is left to Kryo");
    }
  }

  @Test
  void aBuilderAndATupleShareTheObjectsThatTheyAreGiven() {
    Parcel given = Parcel.sample();
    Parcel built = SharedObjectsTest_ParcelTuple.builder(given).build();

    Parcel read = SharedObjectsTest_ParcelTuple.from(TestTuples.of(PARCEL, built));
    Parcel readUntyped =
        SharedObjectsTest_ParcelTuple.from(
            TestTuples.untyped(PARCEL.fields(), new ArrayList<>(PARCEL.values(built))));

    assertThat(List.of(read, readUntyped))
        .allSatisfy(
            parcel -> {
              assertThat(parcel.plain()).isSameAs(given.plain());
              assertThat(parcel.toy()).isSameAs(given.toy());
              assertThat(parcel.items().get(0)).isSameAs(given.items().get(0));
              assertThat(parcel.json().get("tags")).isSameAs(given.json().get("tags"));
              assertThat(parcel.counts()).isSameAs(given.counts());
              assertThat(parcel.note()).isSameAs(given.note());
            });
  }

  private interface Body extends BiConsumer<Parcel, Outlet<Parcel>>, Serializable {}

  private static final class ParcelBolt extends TypedBolt {
    private static final long serialVersionUID = 1;

    private final Body body;

    ParcelBolt(Body body) {
      this.body = body;
    }

    @Override
    protected void define(BoltDefinition bolt) {
      Outlet<Parcel> out = bolt.outlet(PARCEL.stream());
      bolt.on(PARCEL, parcel -> body.accept(parcel, out));
    }
  }

  private static HarnessBuilder running(Body body) {
    return BoltHarness.of(new ParcelBolt(body)).input(PARCEL);
  }

  private static BoltHarness registered(Body body) {
    Config conf = new Config();
    conf.registerSerialization(Toy.class);
    return running(body).conf(conf).start();
  }
}
