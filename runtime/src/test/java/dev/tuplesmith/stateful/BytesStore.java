package dev.tuplesmith.stateful;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import org.apache.storm.state.DefaultStateSerializer;
import org.apache.storm.state.KeyValueState;

/** Holds the bytes of Storm's state serializer, and looks keys up by theirs, as Redis does. */
final class BytesStore implements KeyValueState<Object, Object> {
  private final DefaultStateSerializer<Object> serializer = new DefaultStateSerializer<>();
  private Map<ByteBuffer, byte[]> current = new HashMap<>();
  private Map<ByteBuffer, byte[]> prepared = Map.of();
  private Map<ByteBuffer, byte[]> committed = Map.of();
  int scans;

  private ByteBuffer bytesOf(Object key) {
    return ByteBuffer.wrap(serializer.serialize(key));
  }

  private Object read(byte[] bytes) {
    return bytes == null ? null : serializer.deserialize(bytes);
  }

  @Override
  public void put(Object key, Object value) {
    current.put(bytesOf(key), serializer.serialize(value));
  }

  @Override
  public Object get(Object key) {
    return read(current.get(bytesOf(key)));
  }

  @Override
  public Object get(Object key, Object otherwise) {
    return current.containsKey(bytesOf(key)) ? get(key) : otherwise;
  }

  @Override
  public Object delete(Object key) {
    return read(current.remove(bytesOf(key)));
  }

  @Override
  public Iterator<Map.Entry<Object, Object>> iterator() {
    scans++;
    return current.entrySet().stream()
        .map(entry -> Map.entry(read(entry.getKey().array()), read(entry.getValue())))
        .iterator();
  }

  @Override
  public void prepareCommit(long transaction) {
    prepared = Map.copyOf(current);
  }

  @Override
  public void commit(long transaction) {
    committed = prepared;
  }

  @Override
  public void commit() {
    committed = Map.copyOf(current);
  }

  @Override
  public void rollback() {
    current = new HashMap<>(committed);
  }
}
