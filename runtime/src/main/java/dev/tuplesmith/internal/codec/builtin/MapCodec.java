package dev.tuplesmith.internal.codec.builtin;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Contents;
import dev.tuplesmith.internal.codec.Expansion;
import dev.tuplesmith.internal.codec.PartVisitor;
import dev.tuplesmith.internal.codec.Slot;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.value.Collisions;
import dev.tuplesmith.internal.codec.value.Lookups;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.type.Kind;
import dev.tuplesmith.wire.InvalidValueException;
import dev.tuplesmith.wire.SnapshotMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A count, then each key and its value, in iteration order. */
public final class MapCodec extends Codec<Map<?, ?>> {
  private final Codec<@Nullable Object> keys;
  private final Codec<@Nullable Object> values;
  private final Slot keySlot;

  public MapCodec(Codec<?> keys, Codec<?> values) {
    super(Kind.MAP, Map.class);
    this.keys = keys.erased();
    this.values = values.erased();
    keySlot = new Slot(keys);
  }

  @Override
  public @Nullable Class<?> ownClass() {
    return null;
  }

  @Override
  public String shapeName() {
    return Contents.shapeName(this);
  }

  @Override
  public List<Codec<?>> parts() {
    return List.of(keys, values);
  }

  @Override
  public void write(WireWriter out, Map<?, ?> map) {
    out.writeUnsigned(map.size());
    map.forEach(
        (key, value) -> {
          keys.write(out, key);
          values.write(out, value);
        });
  }

  @Override
  public Map<?, ?> read(WireReader in) {
    int count = in.readCount();
    Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
    Collisions collisions = Collisions.among(count);
    for (int i = 0; i < count; i++) {
      entries.put(collisions.admit(keySlot.readKey(in)), values.read(in));
      if (entries.size() == i) {
        throw in.fault("a map holds a key twice");
      }
    }
    return new SnapshotMap<>(entries, this);
  }

  @Override
  public Map<?, ?> accept(@Nullable Object value, int depth) {
    if (value instanceof SnapshotMap<?, ?> snapshot && snapshot.checkedBy == this) {
      return snapshot;
    }
    if (!(value instanceof Map<?, ?> map)) {
      throw Misfits.expected(this, value);
    }
    Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
    Collisions collisions = Collisions.among(map.size());
    int inner = Expansion.branch(depth, map.size());
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      int index = entries.size();
      try {
        entries.put(
            collisions.admit(keys.acceptPart(entry.getKey(), "key", inner)),
            values.acceptPart(entry.getValue(), "value", inner));
      } catch (InvalidValueException e) {
        throw e.within("[" + (entry.getKey() instanceof String key ? key : index) + "]");
      }
      if (entries.size() == index) {
        throw Misfits.of("two keys are equal, so one would be lost");
      }
    }
    return new SnapshotMap<>(entries, this);
  }

  @Override
  public boolean copiesTables() {
    return true;
  }

  @Override
  public @Nullable Object tableWithOwnLookups(@Nullable Object value) {
    if (!(value instanceof Map<?, ?> map)) {
      return null;
    }
    if (Lookups.areItsOwn(map)) {
      return map;
    }
    return values.copiesTables() ? Contents.tableWithOwnLookups(values, map.values()) : null;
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
  public Map<?, ?> copy(Map<?, ?> map) {
    Map<@Nullable Object, @Nullable Object> copies = new LinkedHashMap<>();
    map.forEach((key, value) -> copies.put(keys.copy(key), values.copy(value)));
    return new SnapshotMap<>(copies, this);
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
