package program;

import dev.tuplesmith.SchemaHistory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import kit.Dump;
import kit.Form;
import kit.Hashes;
import kit.Sample;
import kit.Store;
import kit.Worker;
import org.apache.storm.utils.Utils;

/** The commands that the guard gives each program. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws Exception {
    Worker.register(Added.Page.class, Added.Day.class);
    switch (args[0]) {
      case "use" -> Usage.check();
      case "store" -> store(Path.of(args[1]));
      case "open" -> open(Path.of(args[1]));
      case "verify-history" -> SchemaHistory.verify();
      default -> throw new IllegalArgumentException("Unknown command " + args[0]);
    }
  }

  /** Repacked values are Kryo's own, and the earlier programs cover them. */
  private static List<Sample<?>> samples() {
    return List.of(
        Sample.of("everything", AddedTuple.class, Added.sample()).without(Form.REPACKED),
        Sample.of("visit", VisitTuple.class, Visit.sample()).without(Form.REPACKED),
        new Sample<>(
            "immutables",
            Added_HolderTuple.class,
            new Added.Holder(),
            Dump.of(new Added.Holder()),
            Set.of(Form.FRAME, Form.TUPLE_IN_STATE)));
  }

  private static void store(Path folder) throws IOException {
    new Store(folder, samples()).write();
    Stateful.store(folder.resolve("state"));
    Files.write(folder.resolve("topology"), Utils.thriftSerialize(Stateful.topology()));
    Hashes hashes = new Hashes();
    hashes.addKeys(Sample.of("sale", SaleTuple.class, new Sale("north", 1, 100)));
    hashes.write(folder);
  }

  private static void open(Path folder) throws IOException {
    new Store(folder, samples()).open();
    Stateful.open(folder.resolve("state"));
  }
}
