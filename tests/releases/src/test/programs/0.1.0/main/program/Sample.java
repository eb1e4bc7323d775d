package program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedValues;
import dev.tuplesmith.compiler.Borrowed;
import dev.tuplesmith.fixtures.EverythingTuple;
import dev.tuplesmith.fixtures.Everythings;
import dev.tuplesmith.fixtures.OrderTuple;
import dev.tuplesmith.fixtures.Orders;
import dev.tuplesmith.fixtures.Parcel;
import dev.tuplesmith.fixtures.ParcelTuple;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A value that is the same in every run.
 *
 * @param dump all of the value as text, or null if it holds opaque or Thrift objects
 * @param changed whether the schema is a later version of the one that stored the value
 */
public record Sample<T>(
    String name, Class<?> generated, Schema<T> schema, T value, String dump, boolean changed) {
  private static final int SEEDS = 8;
  private static final List<String> RANDOM =
      List.of(
          "program.FlatTuple",
          "dev.tuplesmith.topology.KeyedTuple",
          "types.EveryTypeTuple",
          "types.Trees_FolderTuple",
          "types.Trees_ForestTuple",
          "types.Trees_HeartbeatTuple");

  /** Together they hold every kind of type. */
  public static List<Sample<?>> all() {
    List<Sample<?>> all = new ArrayList<>();
    all.add(of(EverythingTuple.class, Everythings.golden()));
    all.add(of(ParcelTuple.class, Parcel.sample()));
    all.add(of(OrderTuple.class, Orders.paid()));
    all.add(Event.sample());
    for (String generated : RANDOM) {
      for (int seed = 1; seed <= SEEDS; seed++) {
        all.add(random(Reflect.load(generated), seed));
      }
    }
    return all;
  }

  static <T> Sample<T> of(Class<?> generated, T value) {
    Schema<T> schema = Reflect.constant(generated, "SCHEMA");
    return new Sample<>(schema.name(), generated, schema, value, null, false);
  }

  private static <T> Sample<T> random(Class<?> generated, int seed) {
    Schema<T> schema = Reflect.constant(generated, "SCHEMA");
    @SuppressWarnings("unchecked") // It is made from the schema's own type.
    T made = (T) Borrowed.randomValue(schema.codec().javaType(), seed);
    String name = schema.name() + "-" + seed;
    T value = schema.values(made).value();
    return new Sample<>(name, generated, schema, value, Borrowed.dump(made), false);
  }

  Sample<T> afterAChange() {
    return new Sample<>(name, generated, schema, value, dump, true);
  }

  public TypedValues<T> values() {
    return schema.values(value);
  }

  boolean hasGeneratedValue() {
    return schema.codec().javaType().isInterface();
  }

  /** Fails unless the other value holds all that this one does. */
  public void assertIs(Object other) {
    assertIs(other, UnaryOperator.identity());
  }

  /** Kryo's own serializers of {@code Float} and {@code Double} know only one NaN. */
  void assertIsButForNanBits(Object other) {
    assertIs(other, text -> text.replaceAll("NaN/\\w+", "NaN"));
  }

  private void assertIs(Object other, UnaryOperator<String> compared) {
    @SuppressWarnings("unchecked") // Another class fails below.
    T found = (T) other;
    if (dump != null) {
      assertThat(compared.apply(Borrowed.dump(found))).as(name).isEqualTo(compared.apply(dump));
    } else {
      Worker worker = Worker.of(schema);
      assertThat(worker.write(schema.values(found))).as(name).isEqualTo(worker.write(values()));
    }
    assertThat(schema.codec().equal(found, value)).as("%s equals %s", found, value).isTrue();
  }
}
