package program;

import dev.tuplesmith.SchemaHistory;
import dev.tuplesmith.fixtures.StormWire;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;

/** The commands that the guard gives each program. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws IOException {
    switch (args[0]) {
      case "use" -> Usage.check(Path.of(args[1]));
      case "store" -> new Store(Path.of(args[1])).write();
      case "open" -> new Store(Path.of(args[1])).open();
      case "verify-history" -> SchemaHistory.verify();
      case "read-frame" -> new StormWire().read(HexFormat.of().parseHex(args[1]));
      default -> throw new IllegalArgumentException("Unknown command " + args[0]);
    }
  }
}
