package dev.tuplesmith.wire;

import com.esotericsoftware.kryo.DefaultSerializer;
import java.io.Serializable;
import java.util.AbstractMap;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** An immutable, ordered map. Storm's state stores this class's name, so it must not move. */
@DefaultSerializer(Snapshots.MapSerializer.class)
public final class SnapshotMap<K extends @Nullable Object, V extends @Nullable Object>
    extends AbstractMap<K, V> implements Serializable {
  private static final long serialVersionUID = 1;

  @SuppressWarnings("serial") // Serializable if its entries are, as any collection.
  private final Map<K, V> entries;

  /** The keys and values in turn, if the map is held so. */
  public final transient @Nullable Object @Nullable [] parts;

  /** The codec that accepted every entry, and so need not look at them again. */
  public final transient @Nullable Object checkedBy;

  public final transient Snapshots.@Nullable Origin origin;

  public SnapshotMap(
      Map<K, V> entries, @Nullable Object checkedBy, Snapshots.@Nullable Origin origin) {
    this(Collections.unmodifiableMap(entries), null, checkedBy, origin);
  }

  private SnapshotMap(
      Map<K, V> entries,
      @Nullable Object @Nullable [] parts,
      @Nullable Object checkedBy,
      Snapshots.@Nullable Origin origin) {
    this.entries = entries;
    this.parts = parts;
    this.checkedBy = checkedBy;
    this.origin = origin;
  }

  /** Keeps this array of keys and values. Null unless the keys are a few strings that differ. */
  public static @Nullable Map<?, ?> flat(
      @Nullable Object[] parts, Object checkedBy, Snapshots.Origin origin) {
    FlatMap entries = FlatMap.of(parts);
    return entries == null
        ? null
        : new SnapshotMap<@Nullable Object, @Nullable Object>(entries, parts, checkedBy, origin);
  }

  @Override
  public Set<Entry<K, V>> entrySet() {
    return entries.entrySet();
  }

  @Override
  public @Nullable V get(@Nullable Object key) {
    return entries.get(key);
  }

  @Override
  public V getOrDefault(@Nullable Object key, V otherwise) {
    return entries.getOrDefault(key, otherwise);
  }

  @Override
  public boolean containsKey(@Nullable Object key) {
    return entries.containsKey(key);
  }

  @Override
  public int size() {
    return entries.size();
  }

  @Override
  public void forEach(BiConsumer<? super K, ? super V> action) {
    entries.forEach(action);
  }

  @Override
  public String toString() {
    Object sent = Snapshots.withOwnAnswers(origin, this);
    return sent == null ? super.toString() : sent.toString();
  }

  private Object writeReplace() {
    return Snapshots.serialForm(origin, this);
  }
}
