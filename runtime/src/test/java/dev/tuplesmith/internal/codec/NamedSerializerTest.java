package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.esotericsoftware.kryo.serializers.FieldSerializer;
import dev.tuplesmith.FieldTypes;
import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.StormWire;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.storm.Config;
import org.apache.storm.state.DefaultStateSerializer;
import org.apache.storm.tuple.Values;
import org.apache.storm.utils.Utils;
import org.jspecify.annotations.NullUnmarked;
import org.junit.jupiter.api.Test;

/** Serializers that ask Kryo to make their object, as its own FieldSerializer does. */
@NullUnmarked
class NamedSerializerTest {
  private static final Schema<Pair> PAIR = NamedSerializerTest_PairTuple.SCHEMA;

  public static class Link {
    int number;
    Link next;
  }

  public static final class Label {
    final String text;

    Label(String text) {
      this.text = text;
    }
  }

  public static final class HeavyLink extends Link {
    int weight;
  }

  @StreamSchema
  record Pair(
      @Opaque(serializer = FieldSerializer.class) Link link,
      @Opaque(serializer = FieldSerializer.class) Label label) {}

  private static Pair pair() {
    Link link = new Link();
    link.number = 7;
    return new Pair(link, new Label("b"));
  }

  private static void assertArrives(Pair pair, UnaryOperator<List<Object>> way) {
    assertThat(PAIR.from(way.apply(PAIR.values(pair)))).usingRecursiveComparison().isEqualTo(pair);
  }

  @Test
  void needNoRegistration() {
    Pair pair = pair();
    pair.link().next = new Link();

    assertArrives(pair, new StormWire()::send);
  }

  @Test
  void leaveNoRegistrationBehindThatAnotherWorkerWouldLack() {
    StormWire wire = new StormWire();
    wire.send(PAIR.values(pair()));

    assertThatThrownBy(() -> wire.write(new Values(new Link())))
        .hasMessageContaining("Class is not registered");
  }

  @Test
  @SuppressWarnings("unchecked")
  void makeEachItsOwnClassInJavaSerialization() {
    assertArrives(pair(), values -> Utils.javaDeserialize(Utils.javaSerialize(values), List.class));
  }

  @Test
  void workInStateAndWhenRepacked() {
    DefaultStateSerializer<List<Object>> state = new DefaultStateSerializer<>();
    Config conf = new Config();
    FieldTypes.register(conf, PAIR);

    assertArrives(pair(), values -> state.deserialize(state.serialize(values)));
    assertArrives(pair(), values -> new StormWire(conf).send(new ArrayList<>(values)));
  }

  @Test
  void doNotSliceASubclass() {
    assertThatThrownBy(
            () -> new StormWire().write(PAIR.values(new Pair(new HeavyLink(), new Label("b")))))
        .hasMessageContainingAll("HeavyLink", "would be lost");
  }
}
