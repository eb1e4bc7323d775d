package kit;

import static java.util.Comparator.comparing;

import dev.tuplesmith.Key;
import dev.tuplesmith.topology.Groupings;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.storm.grouping.CustomStreamGrouping;
import org.apache.thrift.TBase;

/** What decides which task holds a key's state, each as a line "name: value". */
public final class Hashes {
  private final List<String> lines = new ArrayList<>();

  /** Groups by each constant of {@code Keys}, and by the first two. */
  public void addKeys(Sample<?> sample) {
    if (sample.fields().size() == 0) {
      return;
    }
    Class<?> holder = Reflect.load(sample.generated().getName() + "$Keys");
    List<Key<?>> keys = new ArrayList<>();
    for (Field field : Stream.of(holder.getFields()).sorted(comparing(Field::getName)).toList()) {
      Key<?> key = Reflect.constant(holder, field.getName());
      add("the key " + field.getName(), sample, Groupings.byKey(key), sample.values());
      keys.add(key);
    }
    if (keys.size() > 1) {
      add("two keys", sample, Groupings.byKey(keys.get(0), keys.get(1)), sample.values());
    }
  }

  /** Groups an untyped copy by each field's name. */
  public void addFields(Sample<?> sample) {
    List<Object> untyped = new ArrayList<>(sample.values());
    for (String field : sample.fields()) {
      // With no declared type a Thrift struct has its own hash, which takes enums by identity.
      if (!(untyped.get(sample.fields().fieldIndex(field)) instanceof TBase)) {
        add("the field " + field, sample, Groupings.byKey(field), untyped);
      }
    }
  }

  /** Storm's fieldsGrouping goes by this, where a generated value is a field. */
  public void addHashCode(Sample<?> sample) {
    if (Dump.isGenerated(sample.value())) {
      lines.add("hashCode of %s: %d".formatted(sample.name(), sample.value().hashCode()));
    }
  }

  public void write(Path folder) throws IOException {
    Files.write(folder.resolve("hashes.txt"), lines);
  }

  private void add(
      String what, Sample<?> sample, CustomStreamGrouping grouping, List<Object> values) {
    int task = Worker.of(sample).taskOf(grouping, values);
    lines.add("task for %s of %s: %d".formatted(what, sample.name(), task));
  }
}
