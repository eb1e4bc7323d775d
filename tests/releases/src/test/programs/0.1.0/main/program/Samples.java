package program;

import dev.tuplesmith.compiler.Borrowed;
import dev.tuplesmith.fixtures.EverythingTuple;
import dev.tuplesmith.fixtures.Everythings;
import dev.tuplesmith.fixtures.Order;
import dev.tuplesmith.fixtures.OrderTuple;
import dev.tuplesmith.fixtures.Orders;
import dev.tuplesmith.fixtures.Parcel;
import dev.tuplesmith.fixtures.ParcelTuple;
import java.util.ArrayList;
import java.util.List;
import kit.Reflect;
import kit.Sample;

/** Values that together hold every kind of type in format 1. */
final class Samples {
  private static final int SEEDS = 8;
  private static final List<String> RANDOM_SCHEMAS =
      List.of(
          "program.Flat",
          "dev.tuplesmith.topology.Keyed",
          "types.EveryType",
          "types.Trees$Folder",
          "types.Trees$Forest",
          "types.Trees$Heartbeat");

  private Samples() {}

  static List<Sample<?>> all() {
    List<Sample<?>> all = new ArrayList<>(Event.samples());
    all.add(Sample.of("everything", EverythingTuple.class, Everythings.golden()));
    all.add(Sample.of("parcel", ParcelTuple.class, Parcel.sample()));
    all.add(order());
    all.addAll(random());
    return all;
  }

  static Sample<Order> order() {
    return Sample.of("order", OrderTuple.class, Orders.paid());
  }

  static List<Sample<?>> random() {
    List<Sample<?>> random = new ArrayList<>();
    for (String schema : RANDOM_SCHEMAS) {
      Class<?> generated = Reflect.load(schema.replace('$', '_') + "Tuple");
      for (int seed = 1; seed <= SEEDS; seed++) {
        Object value = Borrowed.randomValue(Reflect.load(schema), seed);
        random.add(Sample.of(generated.getSimpleName() + "-" + seed, generated, value));
      }
    }
    return random;
  }
}
