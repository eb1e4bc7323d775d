package dev.tuplesmith.internal.codec.shared;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Contents;
import dev.tuplesmith.internal.codec.PartVisitor;
import dev.tuplesmith.internal.codec.Slot;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.value.Collisions;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.type.Kind;
import java.util.HashMap;
import java.util.Hashtable;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** A shared map. */
public final class SharedMapCodec extends SharedCodec {
  private final Codec<@Nullable Object> keys;
  private final Codec<@Nullable Object> values;
  private final Slot keySlot;
  private final Slot valueSlot;

  public SharedMapCodec(Class<?> type, Codec<?> keys, Codec<?> values) {
    super(Kind.MAP, type, List.of(keys, values));
    this.keys = keys.erased();
    this.values = values.erased();
    keySlot = new Slot(keys);
    valueSlot = new Slot(values);
  }

  @Override
  void writeContent(WireWriter out, Object container) {
    if (container instanceof HashMap<?, ?> map && map.size() <= Collisions.MAX) {
      int left = map.size();
      out.writeUnsigned(left);
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        keySlot.write(out, entry.getKey());
        valueSlot.write(out, entry.getValue());
        left--;
      }
      if (left != 0) {
        throw Misfits.of("the map changed while it was being written");
      }
      return;
    }
    @Nullable Object[] flat = Contents.flatten(container);
    Collisions collisions = collisionsIn(container, flat.length / 2);
    out.writeUnsigned(flat.length / 2);
    for (int i = 0; i < flat.length; i += 2) {
      keySlot.write(out, collisions.admit(flat[i]));
      valueSlot.write(out, flat[i + 1]);
    }
  }

  @Override
  void readContent(WireReader in, Object empty, int count) {
    Map<@Nullable Object, @Nullable Object> map = writable(empty);
    Collisions collisions = collisionsIn(map, count);
    for (int i = 0; i < count; i++) {
      map.put(collisions.admit(keySlot.readKey(in)), valueSlot.read(in));
    }
  }

  @Override
  boolean fill(Object empty, int count, Source source) {
    Map<@Nullable Object, @Nullable Object> map = writable(empty);
    Collisions collisions = collisionsIn(map, count);
    for (int i = 0; i < count; i++) {
      map.put(collisions.admit(source.next(0)), source.next(1));
    }
    return map.size() == count;
  }

  private static Collisions collisionsIn(Object map, int count) {
    if (count <= Collisions.MAX || map instanceof SortedMap) {
      return Collisions.among(0);
    }
    return map instanceof Hashtable ? Collisions.amongUnordered(count) : Collisions.among(count);
  }

  @SuppressWarnings("unchecked") // It is new, and is given only what the codecs read.
  private static Map<@Nullable Object, @Nullable Object> writable(Object empty) {
    return (Map<@Nullable Object, @Nullable Object>) empty;
  }

  @Override
  public void visitParts(Object map, PartVisitor visitor) {
    Contents.visitEntries(keys, values, (Map<?, ?>) map, visitor);
  }

  @Override
  public boolean equal(Object left, Object right) {
    return Contents.equalEntries(keys, values, (Map<?, ?>) left, (Map<?, ?>) right);
  }

  @Override
  public int hash(Object map) {
    return Contents.hashEntries(keys, values, (Map<?, ?>) map);
  }

  @Override
  public String show(Object map) {
    return Contents.showEntries(keys, values, (Map<?, ?>) map);
  }
}
