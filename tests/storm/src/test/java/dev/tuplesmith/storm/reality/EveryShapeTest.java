package dev.tuplesmith.storm.reality;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.Schema;
import dev.tuplesmith.storm.fixtures.Step;
import dev.tuplesmith.testing.BoltHarness;
import dev.tuplesmith.testing.Emit;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.storm.Config;
import org.apache.storm.state.DefaultStateSerializer;
import org.apache.storm.tuple.Tuple;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Each sample of each type, in the places other than the wire where a value can be. */
class EveryShapeTest {
  static final List<Shape> SHAPES = Scenarios.SHAPES;

  @ParameterizedTest
  @FieldSource("SHAPES")
  void comesBackFromKeyValueState(Shape shape) {
    var state = new DefaultStateSerializer<List<Object>>(Map.of(), null, Scenario.LEFT_TO_KRYO);

    assertKeptBy(shape, values -> state.deserialize(state.serialize(values)));
  }

  @ParameterizedTest
  @FieldSource("SHAPES")
  void isCopiedWhole(Shape shape) {
    assertKeptBy(shape, values -> copy(shape.schema(), values));
  }

  @ParameterizedTest
  @FieldSource("SHAPES")
  void passesThroughTheTestKitWithNoFalseAlarm(Shape shape) {
    Config conf = new Config();
    Scenario.LEFT_TO_KRYO.forEach(conf::registerSerialization);
    Step passOn = new Step(shape.schema().fields(), Tuple::getValues);

    try (BoltHarness harness = BoltHarness.of(passOn).input(shape.schema()).conf(conf).start()) {
      assertKeptBy(
          shape,
          values -> {
            harness.send(values);
            List<Emit> emits = harness.emits();
            return emits.get(emits.size() - 1).tuple().getValues();
          });
    }
  }

  private static <T> List<Object> copy(Schema<T> schema, List<Object> values) {
    return schema.values(schema.copy(schema.from(values)));
  }

  private static void assertKeptBy(Shape shape, UnaryOperator<List<Object>> trip) {
    for (List<Object> row : shape.rows()) {
      assertThat(trip.apply(shape.typed(row)))
          .matches(back -> Alike.EXACTLY.test(row, back), "is " + row);
    }
  }
}
