package dev.tuplesmith.wire;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Kryo serializers for the snapshot collections, which meet plain Kryo when untyped code repacks or
 * stores a field's value: a count, then each element with its class. They are public because Kryo
 * creates them by reflection.
 */
public final class Snapshots {
  private Snapshots() {}

  /** Writes a {@link SnapshotList}. */
  public static final class ListSerializer extends Serializer<List<?>> {
    @Override
    public void write(Kryo kryo, Output output, List<?> list) {
      writeAll(kryo, output, list);
    }

    @Override
    public List<?> read(Kryo kryo, Input input, Class<? extends List<?>> type) {
      return new SnapshotList<>(readAll(kryo, input).toArray(), null);
    }
  }

  /** Writes a {@link SnapshotSet}. */
  public static final class SetSerializer extends Serializer<Set<?>> {
    @Override
    public void write(Kryo kryo, Output output, Set<?> set) {
      writeAll(kryo, output, set);
    }

    @Override
    public Set<?> read(Kryo kryo, Input input, Class<? extends Set<?>> type) {
      return new SnapshotSet<>(new LinkedHashSet<>(readAll(kryo, input)), null);
    }
  }

  /** Writes a {@link SnapshotMap}. */
  public static final class MapSerializer extends Serializer<Map<?, ?>> {
    @Override
    public void write(Kryo kryo, Output output, Map<?, ?> map) {
      output.writeVarInt(map.size(), true);
      map.forEach(
          (key, value) -> {
            kryo.writeClassAndObject(output, key);
            kryo.writeClassAndObject(output, value);
          });
    }

    @Override
    public Map<?, ?> read(Kryo kryo, Input input, Class<? extends Map<?, ?>> type) {
      Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
      for (int left = input.readVarInt(true); left != 0; left--) {
        entries.put(kryo.readClassAndObject(input), kryo.readClassAndObject(input));
      }
      return new SnapshotMap<>(entries, null);
    }
  }

  private static void writeAll(Kryo kryo, Output output, Collection<?> elements) {
    output.writeVarInt(elements.size(), true);
    elements.forEach(element -> kryo.writeClassAndObject(output, element));
  }

  /** The list grows as elements arrive, so a false count allocates nothing. */
  private static List<@Nullable Object> readAll(Kryo kryo, Input input) {
    List<@Nullable Object> elements = new ArrayList<>();
    for (int left = input.readVarInt(true); left != 0; left--) {
      elements.add(kryo.readClassAndObject(input));
    }
    return elements;
  }
}
