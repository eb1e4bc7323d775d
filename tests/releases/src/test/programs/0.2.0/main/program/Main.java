package program;

import dev.tuplesmith.SchemaHistory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import kit.Hashes;
import kit.Store;
import org.apache.storm.utils.Utils;

/** The commands that the guard gives each program. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws Exception {
    Samples.registerWhatIsLeftToKryo();
    switch (args[0]) {
      case "use" -> use();
      case "store" -> store(Path.of(args[1]));
      case "open" -> open(Path.of(args[1]));
      case "verify-history" -> SchemaHistory.verify();
      default -> throw new IllegalArgumentException("Unknown command " + args[0]);
    }
  }

  private static void use() throws Exception {
    SchemaUsage.check();
    BoltUsage.check();
    WindowUsage.check();
    WiringUsage.check();
    CheckUsage.check();
    SettingUsage.check();
  }

  private static void store(Path folder) throws IOException {
    new Store(folder, Samples.all()).write();
    Stateful.store(folder.resolve("state"));
    Surveyed.store(folder.resolve("survey"));
    Files.write(folder.resolve("topology"), Utils.thriftSerialize(Stateful.topology()));
    Hashes hashes = new Hashes();
    hashes.addKeys(Samples.keyed());
    hashes.write(folder);
  }

  private static void open(Path folder) throws IOException {
    new Store(folder, Samples.all()).open();
    Stateful.open(folder.resolve("state"));
    Surveyed.open(folder.resolve("survey"));
  }
}
