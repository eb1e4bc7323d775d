package program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.Key;
import dev.tuplesmith.fixtures.Everything;
import dev.tuplesmith.fixtures.Everythings;
import dev.tuplesmith.fixtures.OrderTuple;
import dev.tuplesmith.topology.Groupings;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.apache.storm.utils.Utils;
import org.apache.thrift.TBase;

/** A folder with each sample in each form. */
record Store(Path folder) {
  void write() throws IOException {
    List<String> frozen = new ArrayList<>();
    for (Sample<?> sample : Sample.all()) {
      for (Form form : Form.values()) {
        if (form.holds(sample)) {
          Files.write(file(sample, form), form.write(sample));
        }
      }
      frozen.addAll(frozen(sample));
    }
    Files.write(folder.resolve("frozen.txt"), frozen);
    Files.write(folder.resolve("handles.java-serialized"), Utils.javaSerialize(handles()));
    Files.write(folder.resolve("snapshots.java-serialized"), Utils.javaSerialize(snapshots()));
    Files.write(folder.resolve("snapshots.state"), worker().state.serialize(snapshots()));
  }

  void open() throws IOException {
    for (Sample<?> sample : Sample.all()) {
      for (Form form : Form.values()) {
        if (form.holds(sample)) {
          open(sample, form);
        }
      }
    }
    assertThat(Utils.javaDeserialize(bytes("handles.java-serialized"), Object.class))
        .isEqualTo(handles());
    assertThat(Utils.javaDeserialize(bytes("snapshots.java-serialized"), Object.class))
        .isEqualTo(snapshots());
    assertThat(worker().state.deserialize(bytes("snapshots.state"))).isEqualTo(snapshots());
  }

  private void open(Sample<?> sample, Form form) throws IOException {
    Path file = file(sample, form);
    try {
      form.assertOpens(sample, Files.readAllBytes(file));
    } catch (RuntimeException | AssertionError e) {
      throw new AssertionError(file.getFileName() + " does not open whole: " + e, e);
    }
  }

  /** What no later release may change, each as a line "name: value". */
  private static List<String> frozen(Sample<?> sample) {
    Worker worker = Worker.of(sample.schema());
    String name = sample.name();
    List<String> lines = new ArrayList<>();
    lines.add("fingerprint of %s: %08x".formatted(name, sample.schema().fingerprint()));
    lines.add(
        "frame of %s: %s".formatted(name, HexFormat.of().formatHex(Form.FRAME.write(sample))));
    if (sample.hasGeneratedValue() && sample.dump() != null) {
      // Storm's fieldsGrouping goes by this, where the value is a field.
      lines.add("hashCode of %s: %d".formatted(name, sample.value().hashCode()));
    }
    List<Key<?>> keys = keys(sample);
    for (Key<?> key : keys) {
      int typed = worker.taskOf(Groupings.byKey(key), sample.values());
      lines.add("task for the key %s of %s: %d".formatted(key.name(), name, typed));
      List<Object> untyped = new ArrayList<>(sample.values());
      // With no declared type a Thrift struct has its own hash, which takes enums by identity.
      if (!(untyped.get(sample.schema().fields().fieldIndex(key.name())) instanceof TBase)) {
        int named = worker.taskOf(Groupings.byKey(key.name()), untyped);
        lines.add("task for the field %s of %s: %d".formatted(key.name(), name, named));
      }
    }
    if (keys.size() > 1) {
      int task = worker.taskOf(Groupings.byKey(keys.get(0), keys.get(1)), sample.values());
      lines.add("task for two keys of %s: %d".formatted(name, task));
    }
    return lines;
  }

  private static List<Key<?>> keys(Sample<?> sample) {
    List<Key<?>> keys = new ArrayList<>();
    if (sample.schema().fields().size() > 0) {
      Class<?> holder = Reflect.load(sample.generated().getName() + "$Keys");
      for (Field field : holder.getFields()) {
        keys.add(Reflect.constant(holder, field.getName()));
      }
    }
    return keys;
  }

  /** What a user's own serializable class may hold. */
  private static List<Object> handles() {
    return List.of(
        OrderTuple.SCHEMA, OrderTuple.Keys.STATUS, OrderTuple.SCHEMA.stream("paid").direct());
  }

  /** The collections of a value, which a bolt may keep without the value. */
  private static List<Object> snapshots() {
    Everything value = Everythings.golden();
    return new ArrayList<>(List.of(value.list(), value.set(), value.map()));
  }

  private static Worker worker() {
    return Worker.of(OrderTuple.SCHEMA);
  }

  private Path file(Sample<?> sample, Form form) {
    return folder.resolve(sample.name() + "." + form);
  }

  private byte[] bytes(String file) throws IOException {
    return Files.readAllBytes(folder.resolve(file));
  }
}
