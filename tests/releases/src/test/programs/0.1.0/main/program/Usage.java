package program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.fixtures.Order;
import dev.tuplesmith.fixtures.OrderTuple;
import dev.tuplesmith.fixtures.Orders;
import dev.tuplesmith.fixtures.WordCountTuple;
import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.testing.BoltHarness;
import dev.tuplesmith.topology.TopologyCheck;
import dev.tuplesmith.wire.InvalidValueException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kit.Form;
import kit.Reflect;
import kit.Sample;
import kit.Worker;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;

/** Calls the generated code, the check and the test kit. */
final class Usage {
  private Usage() {}

  static void check() {
    Samples.all().forEach(Usage::useGeneratedClass);
    List<Sample<?>> random = Samples.random();
    random.forEach(one -> random.forEach(other -> compare(one, other)));
    valuesAreCheckedAndCopied();
    theTestKitRunsBolts();
    TopologyCheck.verify(Components.topology(), Worker.settings());
  }

  private static void useGeneratedClass(Sample<?> sample) {
    Object copy =
        Reflect.call(Reflect.call(sample.generated(), "builder", sample.value()), "build");
    Worker worker = Worker.of(sample);

    sample.assertIs(copy);
    sample.assertIs(sample.from(worker.tuple(sample.values())));
    sample.assertIs(sample.from(worker.tuple(new ArrayList<>(sample.values()))));
    if (!copy.getClass().isRecord()) {
      Object received = Form.FRAME.read(sample, Form.FRAME.write(sample));
      assertThat(received).isEqualTo(copy).hasSameHashCodeAs(copy);
      sample.fields().forEach(field -> assertThat(copy.toString()).contains(field + "="));
    }
  }

  private static void compare(Sample<?> one, Sample<?> other) {
    if (one.generated() == other.generated() && !one.value().getClass().isRecord()) {
      assertThat(one.value().equals(other.value()))
          .as("%s equals %s", one.name(), other.name())
          .isEqualTo(one.dump().equals(other.dump()));
    }
  }

  private static void valuesAreCheckedAndCopied() {
    List<String> tags = new ArrayList<>(List.of("green"));
    Order order = withItem(new Order.Item("tea", 2, tags));
    tags.add("changed");

    assertThat(order).isEqualTo(Orders.paid());
    assertThat(order).isNotEqualTo(withItem(new Order.Item("tea", 2, tags)));
    assertThatThrownBy(() -> withItem(new Order.Item(null, 2, tags)))
        .isInstanceOf(InvalidValueException.class)
        .hasMessageContaining("Order.items[0].sku");
    assertThatThrownBy(() -> withItem(new Order.Item("tea", 2, Arrays.asList("a", null))))
        .isInstanceOf(InvalidValueException.class)
        .hasMessageContaining("Order.items[0].tags[1]");
  }

  private static Order withItem(Order.Item item) {
    return OrderTuple.builder(Orders.paid()).items(List.of(item)).build();
  }

  private static void theTestKitRunsBolts() {
    try (BoltHarness typed =
            BoltHarness.of(new Components.Measure()).input(WordTuple.SCHEMA).start();
        BoltHarness plain =
            BoltHarness.of(new Components.Doubler()).input(WordCountTuple.FIELDS).start()) {
      Tuple input = typed.send(WordTuple.SCHEMA, WordTuple.of("tea"));
      plain.send(new Values("tea", 3));

      assertThat(typed.emitted(WordCountTuple.SCHEMA)).containsExactly(WordCountTuple.of("tea", 3));
      assertThat(typed.acked()).containsExactly(input);
      assertThat(plain.emitted(WordCountTuple.SCHEMA)).containsExactly(WordCountTuple.of("tea", 6));
    }
  }
}
