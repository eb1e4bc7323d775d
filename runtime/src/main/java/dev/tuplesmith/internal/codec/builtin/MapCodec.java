package dev.tuplesmith.internal.codec.builtin;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Contents;
import dev.tuplesmith.internal.codec.Expansion;
import dev.tuplesmith.internal.codec.PartVisitor;
import dev.tuplesmith.internal.codec.Slot;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.shared.Origin;
import dev.tuplesmith.internal.codec.shared.Views;
import dev.tuplesmith.internal.codec.value.Collisions;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.type.Kind;
import dev.tuplesmith.wire.InvalidValueException;
import dev.tuplesmith.wire.SnapshotMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A count, then each key and its value, in iteration order. */
public final class MapCodec extends SnapshotCodec<Map<?, ?>> {
  private final Codec<@Nullable Object> keys;
  private final Codec<@Nullable Object> values;
  private final Slot keySlot;
  private final Slot valueSlot;

  public MapCodec(Codec<?> keys, Codec<?> values) {
    super(Kind.MAP, Map.class, List.of(keys, values));
    this.keys = keys.erased();
    this.values = values.erased();
    keySlot = new Slot(keys);
    valueSlot = new Slot(values);
  }

  @Override
  public void write(WireWriter out, Map<?, ?> map) {
    if (writeOrigin(out, map, Origin.UNKNOWN)) {
      @Nullable Object[] parts =
          map instanceof SnapshotMap<?, ?> snapshot && snapshot.parts != null
              ? snapshot.parts
              : Contents.flatten(map);
      out.writeUnsigned(parts.length / 2);
      for (int i = 0; i < parts.length; i += 2) {
        keySlot.writeAccepted(out, parts[i]);
        valueSlot.writeAccepted(out, parts[i + 1]);
      }
    }
  }

  /** Keys that became equal while the sender's map held them are merged, as by Kryo. */
  @Override
  public Map<?, ?> read(WireReader in) {
    int mark = in.readMark();
    if (Origin.isLeftToKryo(mark)) {
      return accept(Origin.readByKryo(in, Map.class), 0);
    }
    Origin origin = Origin.read(in, mark, Map.class, keyType());
    int count = in.readCount();
    @Nullable Object[] parts = new Object[2 * count];
    Collisions collisions = Collisions.among(count);
    for (int i = 0; i < parts.length; i += 2) {
      parts[i] = collisions.admit(keySlot.mayHoldRecords() ? keys.read(in) : keySlot.readKey(in));
      parts[i + 1] = values.read(in);
    }
    return holding(origin, parts);
  }

  @Override
  public Map<?, ?> accept(@Nullable Object value, int depth) {
    return value instanceof SnapshotMap<?, ?> snapshot && snapshot.checkedBy == this
        ? snapshot
        : copyOf(value, depth);
  }

  private Map<?, ?> copyOf(@Nullable Object value, int depth) {
    if (!(value instanceof Map<?, ?> map)) {
      throw Misfits.expected(this, value);
    }
    int inner = Expansion.branch(depth, map.size());
    Origin origin = Origin.of(map, keyType());
    @Nullable Object[] given = partsOf(map, origin);
    @Nullable Object[] accepted = given;
    Collisions collisions = Collisions.among(given.length / 2);
    for (int i = 0; i < given.length; i += 2) {
      try {
        if (!keySlot.takesAsItIs(given[i]) || !valueSlot.takesAsItIs(given[i + 1])) {
          accepted = accepted == given ? given.clone() : accepted;
          accepted[i] = keys.accept(given[i], "key", inner);
          accepted[i + 1] = values.accept(given[i + 1], "value", inner);
        }
        collisions.admit(accepted[i]);
      } catch (InvalidValueException e) {
        throw e.within("[" + (given[i] instanceof String key ? key : i / 2) + "]");
      }
    }
    return snapshot(map, origin, given, accepted);
  }

  @Override
  @Nullable Map<?, ?> filled(Origin origin, @Nullable Object[] accepted) {
    Map<?, ?> snapshot = holding(origin, accepted);
    return 2 * snapshot.size() == accepted.length ? snapshot : null;
  }

  private Map<?, ?> holding(Origin origin, @Nullable Object[] accepted) {
    Map<?, ?> flat =
        origin.isSorted() || origin.isInAccessOrder()
            ? null
            : SnapshotMap.flat(accepted, this, origin);
    if (flat != null) {
      return flat;
    }
    Map<@Nullable Object, @Nullable Object> entries = origin.newMap(accepted.length / 2);
    for (int i = 0; i < accepted.length; i += 2) {
      entries.put(accepted[i], accepted[i + 1]);
    }
    return new SnapshotMap<>(
        origin.isInAccessOrder() ? Views.ofMap(entries, (part, held) -> held) : entries,
        this,
        origin);
  }

  @Override
  Map<?, ?> asking(Origin origin, @Nullable Object[] given, @Nullable Object[] accepted) {
    List<IdentityHashMap<@Nullable Object, @Nullable Object>> fixed =
        List.of(new IdentityHashMap<>(), new IdentityHashMap<>());
    for (int i = 0; i < given.length; i++) {
      fixed.get(i % 2).put(given[i], accepted[i]);
    }
    // The original may also answer with what it does not hold, such as a default.
    Views.Parts parts =
        (part, held) ->
            fixed.get(part).containsKey(held)
                ? fixed.get(part).get(held)
                : parts().get(part).accept(held, 0);
    Map<?, ?> original = (Map<?, ?>) Objects.requireNonNull(origin.asked());
    return new SnapshotMap<>(Views.ofMap(original, parts), this, origin);
  }

  @Override
  public void visitParts(Map<?, ?> map, PartVisitor visitor) {
    Contents.visitEntries(keys, values, map, visitor);
  }

  @Override
  public boolean equal(Map<?, ?> left, Map<?, ?> right) {
    return Contents.equalEntries(keys, values, left, right);
  }

  @Override
  public int hash(Map<?, ?> map) {
    return Contents.hashEntries(keys, values, map);
  }

  @Override
  public String show(Map<?, ?> map) {
    return Contents.showEntries(keys, values, map);
  }

  @Override
  public String toString() {
    return "Map<" + keys + ", " + values + ">";
  }
}
