package dev.tuplesmith.wire;

import java.io.Serializable;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A small immutable map with strings for keys, as parsed JSON has. It keeps its keys and values in
 * turn in one array, so it is made and written with no object for each entry.
 */
@SuppressWarnings("serial") // Another map is written in its place.
final class FlatMap extends AbstractMap<@Nullable Object, @Nullable Object>
    implements Serializable {
  /** An entry's number fits in a byte, and keys that share a hash cannot cost much. */
  private static final int MAX_SIZE = Byte.MAX_VALUE;

  private final @Nullable Object[] parts;

  /** A hash table of the entries' numbers, which count from 1. Most of it is free. */
  private final byte[] table;

  private FlatMap(@Nullable Object[] parts, byte[] table) {
    this.parts = parts;
    this.table = table;
  }

  /** Null unless the keys are a few strings that all differ. */
  static @Nullable FlatMap of(@Nullable Object[] parts) {
    if (parts.length == 0 || parts.length > 2 * MAX_SIZE) {
      return null;
    }
    byte[] table = new byte[4 * Integer.highestOneBit(parts.length)];
    for (int i = 0; i < parts.length; i += 2) {
      if (!(parts[i] instanceof String key)) {
        return null;
      }
      int slot = slotOf(key, parts, table);
      if (table[slot] != 0) {
        return null;
      }
      table[slot] = (byte) (i / 2 + 1);
    }
    return new FlatMap(parts, table);
  }

  /** The slot that has the key, or else the free one that would. */
  private static int slotOf(Object key, @Nullable Object[] parts, byte[] table) {
    int slot = ((key.hashCode() * 0x9E3779B9) >>> 22) & (table.length - 1);
    while (table[slot] != 0 && !key.equals(parts[2 * table[slot] - 2])) {
      slot = (slot + 1) & (table.length - 1);
    }
    return slot;
  }

  private int numberOf(@Nullable Object key) {
    return key == null ? 0 : table[slotOf(key, parts, table)];
  }

  @Override
  public @Nullable Object get(@Nullable Object key) {
    return getOrDefault(key, null);
  }

  @Override
  public @Nullable Object getOrDefault(@Nullable Object key, @Nullable Object otherwise) {
    int number = numberOf(key);
    return number == 0 ? otherwise : parts[2 * number - 1];
  }

  @Override
  public boolean containsKey(@Nullable Object key) {
    return numberOf(key) != 0;
  }

  @Override
  public int size() {
    return parts.length / 2;
  }

  @Override
  public void forEach(BiConsumer<? super @Nullable Object, ? super @Nullable Object> action) {
    for (int i = 0; i < parts.length; i += 2) {
      action.accept(parts[i], parts[i + 1]);
    }
  }

  @Override
  public Set<Entry<@Nullable Object, @Nullable Object>> entrySet() {
    return new AbstractSet<>() {
      @Override
      public Iterator<Entry<@Nullable Object, @Nullable Object>> iterator() {
        return new Entries(parts);
      }

      @Override
      public Spliterator<Entry<@Nullable Object, @Nullable Object>> spliterator() {
        return Spliterators.spliterator(this, Spliterator.ORDERED | Spliterator.DISTINCT);
      }

      @Override
      public int size() {
        return parts.length / 2;
      }
    };
  }

  private static final class Entries
      implements Iterator<Entry<@Nullable Object, @Nullable Object>> {
    private final @Nullable Object[] parts;
    private int at;

    Entries(@Nullable Object[] parts) {
      this.parts = parts;
    }

    @Override
    public boolean hasNext() {
      return at < parts.length;
    }

    @Override
    public Entry<@Nullable Object, @Nullable Object> next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      at += 2;
      return new SimpleImmutableEntry<@Nullable Object, @Nullable Object>(
          parts[at - 2], parts[at - 1]);
    }
  }

  /** Stored data has one form for every snapshot of a map. */
  private Object writeReplace() {
    Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>(this);
    return Collections.unmodifiableMap(entries);
  }
}
