package dev.tuplesmith.wire;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.io.Serializable;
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
  /** In place of a count: an object of the class that was sent follows. */
  private static final int AS_SENT = -1;

  private Snapshots() {}

  /** What a snapshot was made from. */
  public interface Origin {
    /**
     * The snapshot's content in an object that answers as the original did. Null if the content
     * alone gives those answers.
     */
    @Nullable Object withOwnAnswers(Object snapshot);
  }

  /** As {@link Origin#withOwnAnswers}, for a snapshot that may have no origin. */
  static @Nullable Object withOwnAnswers(@Nullable Origin origin, Object snapshot) {
    return origin == null ? null : origin.withOwnAnswers(snapshot);
  }

  /** What Java serialization writes in place of a snapshot. */
  static Object serialForm(@Nullable Origin origin, Object snapshot) {
    Object sent = withOwnAnswers(origin, snapshot);
    return sent == null ? snapshot : new SerialForm(snapshot, sent);
  }

  /** Is read back as the class that was sent. Stored data names this class and its field. */
  public static final class SerialForm implements Serializable {
    private static final long serialVersionUID = 1;

    public final transient Object snapshot;

    @SuppressWarnings("serial") // Serializable if the original is.
    private final Object sent;

    private SerialForm(Object snapshot, Object sent) {
      this.snapshot = snapshot;
      this.sent = sent;
    }

    private Object readResolve() {
      return sent;
    }
  }

  private static boolean writesAsSent(
      Kryo kryo, Output output, @Nullable Origin origin, Object snapshot) {
    Object sent = withOwnAnswers(origin, snapshot);
    if (sent != null) {
      output.writeVarInt(AS_SENT, true);
      kryo.writeClassAndObject(output, sent);
    }
    return sent != null;
  }

  /** Writes a {@link SnapshotList}. */
  public static final class ListSerializer extends Serializer<List<?>> {
    @Override
    public void write(Kryo kryo, Output output, List<?> list) {
      if (!writesAsSent(
          kryo, output, list instanceof SnapshotList<?> own ? own.origin : null, list)) {
        writeAll(kryo, output, list);
      }
    }

    @Override
    public List<?> read(Kryo kryo, Input input, Class<? extends List<?>> type) {
      int count = input.readVarInt(true);
      return count == AS_SENT
          ? (List<?>) kryo.readClassAndObject(input)
          : new SnapshotList<>(readAll(kryo, input, count).toArray(), null, null);
    }
  }

  /** Writes a {@link SnapshotSet}. */
  public static final class SetSerializer extends Serializer<Set<?>> {
    @Override
    public void write(Kryo kryo, Output output, Set<?> set) {
      if (!writesAsSent(kryo, output, set instanceof SnapshotSet<?> own ? own.origin : null, set)) {
        writeAll(kryo, output, set);
      }
    }

    @Override
    public Set<?> read(Kryo kryo, Input input, Class<? extends Set<?>> type) {
      int count = input.readVarInt(true);
      return count == AS_SENT
          ? (Set<?>) kryo.readClassAndObject(input)
          : new SnapshotSet<>(new LinkedHashSet<>(readAll(kryo, input, count)), null, null);
    }
  }

  /** Writes a {@link SnapshotMap}. */
  public static final class MapSerializer extends Serializer<Map<?, ?>> {
    @Override
    public void write(Kryo kryo, Output output, Map<?, ?> map) {
      if (writesAsSent(
          kryo, output, map instanceof SnapshotMap<?, ?> own ? own.origin : null, map)) {
        return;
      }
      output.writeVarInt(map.size(), true);
      map.forEach(
          (key, value) -> {
            kryo.writeClassAndObject(output, key);
            kryo.writeClassAndObject(output, value);
          });
    }

    @Override
    public Map<?, ?> read(Kryo kryo, Input input, Class<? extends Map<?, ?>> type) {
      int count = input.readVarInt(true);
      if (count == AS_SENT) {
        return (Map<?, ?>) kryo.readClassAndObject(input);
      }
      Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
      for (int left = count; left != 0; left--) {
        entries.put(kryo.readClassAndObject(input), kryo.readClassAndObject(input));
      }
      return new SnapshotMap<>(entries, null, null);
    }
  }

  private static void writeAll(Kryo kryo, Output output, Collection<?> elements) {
    output.writeVarInt(elements.size(), true);
    elements.forEach(element -> kryo.writeClassAndObject(output, element));
  }

  /** The list grows as elements arrive, so a false count allocates nothing. */
  private static List<@Nullable Object> readAll(Kryo kryo, Input input, int count) {
    List<@Nullable Object> elements = new ArrayList<>();
    for (int left = count; left != 0; left--) {
      elements.add(kryo.readClassAndObject(input));
    }
    return elements;
  }
}
