package program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.Order;
import dev.tuplesmith.fixtures.OrderTuple;
import dev.tuplesmith.fixtures.Orders;
import dev.tuplesmith.fixtures.WordCountTuple;
import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.testing.BoltHarness;
import dev.tuplesmith.wire.InvalidValueException;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.storm.tuple.Tuple;

/** Calls all that the processor generated, and so all of the runtime that generated code calls. */
final class Usage {
  @StreamSchema
  record Link(Optional<Link> next) {}

  private Usage() {}

  static void check(Path classes) throws IOException {
    List<Sample<?>> samples = Sample.all();
    for (Sample<?> sample : samples) {
      useGeneratedClass(sample);
      samples.forEach(other -> compare(sample, other));
    }
    valuesAreCheckedAndCopied();
    onlyNestingCountsAsDepth();
    theTestKitRunsABolt();
    runBorrowedChecks(classes);
  }

  private static void useGeneratedClass(Sample<?> sample) {
    Class<?> generated = sample.generated();
    Worker worker = Worker.of(sample.schema());
    Object copy = Reflect.call(Reflect.call(generated, "builder", sample.value()), "build");
    List<Object> values = Reflect.call(generated, "values", copy);
    Tuple typed =
        Reflect.call(
            generated, "toTuple", copy, worker.context, Worker.TASK, Worker.STREAM, Worker.ANCHORS);

    sample.assertIs(copy);
    sample.assertIs(Reflect.call(generated, "from", typed));
    sample.assertIs(Reflect.call(generated, "from", worker.tuple(new ArrayList<>(values))));
    for (Form form : Form.values()) {
      if (form.holds(sample)) {
        form.assertOpens(sample, form.write(sample));
      }
    }
    if (sample.hasGeneratedValue()) {
      Object received = Form.FRAME.read(sample, Form.FRAME.write(sample));
      assertThat(received).isEqualTo(copy).hasSameHashCodeAs(copy);
      sample.schema().fields().forEach(field -> assertThat(copy.toString()).contains(field + "="));
    }
  }

  private static void compare(Sample<?> one, Sample<?> other) {
    if (one.schema() == other.schema() && one.hasGeneratedValue() && one.dump() != null) {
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

  private static void onlyNestingCountsAsDepth() {
    Order.Item item = new Order.Item("tea", 2, List.of());
    Order wide = OrderTuple.builder(Orders.paid()).items(Collections.nCopies(300, item)).build();
    Worker worker = Worker.of(OrderTuple.SCHEMA);
    Link deep =
        Stream.iterate(new Link(Optional.empty()), link -> new Link(Optional.of(link)))
            .skip(300)
            .findFirst()
            .orElseThrow();

    assertThat(OrderTuple.SCHEMA.from(worker.read(worker.write(OrderTuple.values(wide)))))
        .isEqualTo(wide);
    assertThatThrownBy(() -> worker.write(Usage_LinkTuple.values(deep)))
        .isInstanceOf(InvalidValueException.class);
  }

  private static Order withItem(Order.Item item) {
    return OrderTuple.builder(Orders.paid()).items(List.of(item)).build();
  }

  private static void theTestKitRunsABolt() {
    try (BoltHarness harness =
        BoltHarness.of(new Components.Measure()).input(WordTuple.SCHEMA).start()) {
      Tuple input = harness.send(WordTuple.SCHEMA, WordTuple.of("tea"));

      assertThat(harness.emitted(WordCountTuple.SCHEMA))
          .containsExactly(WordCountTuple.of("tea", 3));
      assertThat(harness.acked()).containsExactly(input);
    }
  }

  /** Each method of a {@code *Checks} class that is not private is a test of the release. */
  private static void runBorrowedChecks(Path classes) throws IOException {
    List<String> names;
    try (Stream<Path> files = Files.walk(classes)) {
      names =
          files
              .map(file -> classes.relativize(file).toString())
              .filter(file -> file.endsWith("Checks.class"))
              .map(file -> file.replace(".class", "").replaceAll("[/\\\\]", "."))
              .toList();
    }
    assertThat(names).isNotEmpty();
    for (String name : names) {
      for (Method check : Reflect.load(name).getDeclaredMethods()) {
        if (!Modifier.isPrivate(check.getModifiers()) && !check.isSynthetic()) {
          Reflect.call(Reflect.create(check.getDeclaringClass()), check.getName());
        }
      }
    }
  }
}
