package program;

import dev.tuplesmith.fixtures.OrderTuple;
import dev.tuplesmith.fixtures.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.LinkedBlockingQueue;
import kit.Sample;
import kit.Worker;

/** The values that the program stores. */
final class Samples {
  private Samples() {}

  static void registerWhatIsLeftToKryo() {
    Worker.register(
        Point.class,
        OpenValues.Unmarked.class,
        OpenValues.Mood.class,
        Shared.ByLength.class,
        LinkedBlockingQueue.class);
    Worker.registerSchemas(Kinds_RerouteTuple.SCHEMA, Plain_ChildTuple.SCHEMA, OrderTuple.SCHEMA);
  }

  static List<Sample<?>> all() {
    List<Sample<?>> all = new ArrayList<>(Changing.samples());
    all.add(Sample.of("everything", KindsTuple.class, Kinds.sample()));
    all.add(Sample.of("plain", PlainTuple.class, Plain.sample()));
    all.add(Sample.of("messages", MessagesTuple.class, Messages.sample()));
    all.add(Sample.of("login", LoginTuple.class, new Login("ada", "secret")));
    all.add(keyed());
    return all;
  }

  static Sample<Keyed> keyed() {
    return Sample.of("keyed", KeyedTuple.class, Keyed.sample());
  }
}
