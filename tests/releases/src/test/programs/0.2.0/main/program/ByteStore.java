package program;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.storm.state.DefaultStateSerializer;
import org.apache.storm.state.KeyValueState;
import org.apache.storm.state.State;
import org.apache.storm.state.StateProvider;
import org.apache.storm.task.TopologyContext;

/** A store of state that looks a key up by its bytes, as Redis does, and can be kept in files. */
public final class ByteStore implements StateProvider {
  /** By namespace, and then by the key in hex. */
  private static final Map<String, Map<String, byte[]>> STORED = new TreeMap<>();

  private static final HexFormat HEX = HexFormat.of();

  @Override
  public State newState(String namespace, Map<String, Object> conf, TopologyContext context) {
    return new Namespace(entriesOf(namespace), new DefaultStateSerializer<>(conf, context));
  }

  /** Writes the files NAMESPACE/N.key and NAMESPACE/N.value. */
  static void save(Path folder) throws IOException {
    for (String namespace : STORED.keySet()) {
      Path files = Files.createDirectories(folder.resolve(namespace));
      int number = 0;
      for (Map.Entry<String, byte[]> entry : entriesOf(namespace).entrySet()) {
        Files.writeString(files.resolve(number + ".key"), entry.getKey());
        Files.write(files.resolve(number++ + ".value"), entry.getValue());
      }
    }
  }

  static void load(Path folder) throws IOException {
    for (String namespace : folder.toFile().list()) {
      Path files = folder.resolve(namespace);
      for (int number = 0; Files.exists(files.resolve(number + ".key")); number++) {
        String key = Files.readString(files.resolve(number + ".key"));
        entriesOf(namespace).put(key, Files.readAllBytes(files.resolve(number + ".value")));
      }
    }
  }

  private static Map<String, byte[]> entriesOf(String namespace) {
    return STORED.computeIfAbsent(namespace, name -> new TreeMap<>());
  }

  /** Each put takes effect at once, since the program fails no checkpoint. */
  private record Namespace(Map<String, byte[]> entries, DefaultStateSerializer<Object> serializer)
      implements KeyValueState<Object, Object> {
    @Override
    public void put(Object key, Object value) {
      entries.put(hex(key), serializer.serialize(value));
    }

    @Override
    public Object get(Object key) {
      return get(key, null);
    }

    @Override
    public Object get(Object key, Object absent) {
      byte[] stored = entries.get(hex(key));
      return stored == null ? absent : serializer.deserialize(stored);
    }

    @Override
    public Object delete(Object key) {
      Object value = get(key);
      entries.remove(hex(key));
      return value;
    }

    @Override
    public Iterator<Map.Entry<Object, Object>> iterator() {
      return List.copyOf(entries.keySet()).stream()
          .map(key -> serializer.deserialize(HEX.parseHex(key)))
          .map(key -> Map.entry(key, get(key)))
          .iterator();
    }

    @Override
    public void prepareCommit(long transaction) {}

    @Override
    public void commit(long transaction) {}

    @Override
    public void commit() {}

    @Override
    public void rollback() {}

    private String hex(Object key) {
      return HEX.formatHex(serializer.serialize(key));
    }
  }
}
