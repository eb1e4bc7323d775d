package dev.tuplesmith.internal.codec.bytes;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * The short map keys that were read lately. A stream's keys mostly repeat, and one that is found
 * here needs no new string and no new hash. Threads share the table without a lock, since an entry
 * never changes.
 */
public final class KnownKeys {
  /** The most bytes of a key, with the one that gives its length. */
  public static final int MAX_BYTES = 64;

  private static final int INDEX_BITS = 12;

  /**
   * Only one miss in this many takes another key's place, so keys that never repeat cost little.
   */
  private static final int MISSES_PER_EVICTION = 16;

  private static final long SPREAD = 0x9E3779B97F4A7C15L;
  private static final @Nullable Entry[] TABLE = new Entry[1 << INDEX_BITS];

  private static final class Entry {
    final long head;
    final long tail;
    final byte[] bytes;
    final String text;

    Entry(long head, long tail, byte[] bytes, String text) {
      this.head = head;
      this.tail = tail;
      this.bytes = bytes;
      this.text = text;
    }
  }

  private KnownKeys() {}

  /** The Latin-1 string whose length byte is at {@code from}. Eight bytes from there must exist. */
  public static String read(byte[] buffer, int from, int to) {
    int count = to - from;
    long head = (long) LittleEndian.LONG.get(buffer, from);
    long tail = 0;
    if (count < Long.BYTES) {
      head &= (1L << (Byte.SIZE * count)) - 1;
    } else {
      tail = (long) LittleEndian.LONG.get(buffer, to - Long.BYTES);
    }
    int index = (int) (((head * SPREAD + tail) * SPREAD) >>> (Long.SIZE - INDEX_BITS));
    Entry known = TABLE[index];
    if (known != null
        && known.head == head
        && known.tail == tail
        && (count <= 2 * Long.BYTES || Arrays.equals(known.bytes, 0, count, buffer, from, to))) {
      return known.text;
    }
    String text = new String(buffer, from + 1, count - 1, StandardCharsets.ISO_8859_1);
    if (known == null || ThreadLocalRandom.current().nextInt(MISSES_PER_EVICTION) == 0) {
      TABLE[index] = new Entry(head, tail, Arrays.copyOfRange(buffer, from, to), text);
    }
    return text;
  }
}
