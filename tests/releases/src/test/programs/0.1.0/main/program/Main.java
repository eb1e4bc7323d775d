package program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.SchemaHistory;
import dev.tuplesmith.fixtures.Everything;
import dev.tuplesmith.fixtures.Everythings;
import dev.tuplesmith.fixtures.OrderTuple;
import dev.tuplesmith.fixtures.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kit.Hashes;
import kit.Store;
import kit.Worker;
import org.apache.storm.state.DefaultStateSerializer;
import org.apache.storm.utils.Utils;

/** The commands that the guard gives each program. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws IOException {
    Worker.register(Point.class, Point.Special.class);
    switch (args[0]) {
      case "use" -> Usage.check();
      case "store" -> store(Path.of(args[1]));
      case "open" -> open(Path.of(args[1]));
      case "verify-history" -> SchemaHistory.verify();
      default -> throw new IllegalArgumentException("Unknown command " + args[0]);
    }
  }

  private static void store(Path folder) throws IOException {
    new Store(folder, Samples.all()).write();
    Files.write(folder.resolve("handles"), Utils.javaSerialize(handles()));
    Files.write(folder.resolve("collections"), Utils.javaSerialize(collections()));
    Files.write(folder.resolve("collections-in-state"), state().serialize(collections()));
    Files.write(folder.resolve("topology"), Utils.thriftSerialize(Components.topology()));
    Hashes hashes = new Hashes();
    Samples.all().forEach(hashes::addKeys);
    Samples.all().forEach(hashes::addFields);
    Samples.random().forEach(hashes::addHashCode);
    hashes.write(folder);
  }

  private static void open(Path folder) throws IOException {
    new Store(folder, Samples.all()).open();
    assertThat(javaDeserialize(folder.resolve("handles"))).isEqualTo(handles());
    assertThat(javaDeserialize(folder.resolve("collections"))).isEqualTo(collections());
    assertThat(state().deserialize(Files.readAllBytes(folder.resolve("collections-in-state"))))
        .isEqualTo(collections());
  }

  /** What a user's own serializable class may hold. */
  private static List<Object> handles() {
    return List.of(
        OrderTuple.SCHEMA, OrderTuple.Keys.STATUS, OrderTuple.SCHEMA.stream("paid").direct());
  }

  /** The collections of a value, which a bolt may keep without the value. */
  private static List<Object> collections() {
    Everything value = Everythings.golden();
    return new ArrayList<>(List.of(value.list(), value.set(), value.map()));
  }

  private static DefaultStateSerializer<Object> state() {
    return Worker.of(Samples.order()).state;
  }

  private static Object javaDeserialize(Path file) throws IOException {
    return Utils.javaDeserialize(Files.readAllBytes(file), Object.class);
  }
}
