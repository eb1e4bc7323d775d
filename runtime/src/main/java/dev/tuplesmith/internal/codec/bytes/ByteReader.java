package dev.tuplesmith.internal.codec.bytes;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import dev.tuplesmith.wire.WireFormatException;
import java.util.Arrays;

/**
 * The bytes of a frame that is being read. It checks every length against the bytes that are really
 * there. It works in the Kryo input's own array where that holds all the input; otherwise it pulls
 * bytes as it needs them, and never one past the frame.
 */
public abstract class ByteReader {
  private final Kryo kryo;
  protected final Input input;
  protected final boolean inPlace;
  private final int start;
  protected byte[] buffer;
  protected int position;
  protected int limit;
  protected int depth;
  private int elementsClaimed;
  private boolean endedEarly;

  protected ByteReader(Kryo kryo, Input input) {
    this.kryo = kryo;
    this.input = input;
    inPlace = readsInPlace(input);
    buffer = inPlace ? input.getBuffer() : new byte[64];
    start = inPlace ? input.position() : 0;
    limit = inPlace ? input.limit() : 0;
    position = start;
  }

  public abstract byte readByte();

  public abstract String readString();

  /** Reads a string that is the key of a map, and so was probably read before. */
  public final String readKey() {
    int from = position;
    int count = (peek() & 0xFF) + 1;
    if (count > KnownKeys.MAX_BYTES || Math.max(count, Long.BYTES) > limit - from) {
      return readString();
    }
    position = from + count;
    return KnownKeys.read(buffer, from, from + count);
  }

  public static boolean readsInPlace(Input input) {
    return input.getClass() == Input.class && input.getInputStream() == null;
  }

  /** Reads an unsigned varint. */
  public final int readBelow(int bound, String what) {
    long value = readByte();
    if (value < 0) {
      value = readRestOfUnsigned(value, what);
    }
    if (value >= bound) {
      throw outOfRange(value, what);
    }
    return (int) value;
  }

  /**
   * Reads the size of a collection. Each element owns at least one byte, so all the collections of
   * a frame together, however they nest, cannot claim more elements than it has bytes.
   */
  public final int readCount() {
    int count = readBelow(Integer.MAX_VALUE, "a count");
    require(Math.max(count, (long) elementsClaimed + count - offset()));
    elementsClaimed += count;
    return count;
  }

  public final long readFixedLong() {
    int at = take(Long.BYTES);
    return (long) LittleEndian.LONG.get(buffer, at);
  }

  public final int readFixedInt() {
    int at = take(Integer.BYTES);
    return (int) LittleEndian.INT.get(buffer, at);
  }

  /** Reads a length of four bytes, and checks that as many follow. */
  public final int readFixedLength() {
    int length = readFixedInt();
    require(Integer.toUnsignedLong(length));
    return length;
  }

  /** Steps over the next byte if it is at hand and has this value. */
  public final boolean skipIf(byte expected) {
    boolean found = position < limit && peek() == expected;
    position += found ? 1 : 0;
    return found;
  }

  public final void skip(int count) {
    take(count);
  }

  public final byte[] readBytes() {
    return readRaw(readBelow(Integer.MAX_VALUE, "a length"));
  }

  public final byte[] readRaw(int count) {
    int at = take(count);
    return Arrays.copyOfRange(buffer, at, position);
  }

  /** Checks that this many bytes are left, before room is made for what they encode. */
  public final void require(long count) {
    if (count > limit - position) {
      pull(count);
    }
  }

  /** Goes back to the first field, and returns the offset that had been reached. */
  public final int rewind() {
    int reached = offset();
    position = start;
    depth = 0;
    elementsClaimed = 0;
    return reached;
  }

  public final boolean endedEarly() {
    return endedEarly;
  }

  public final int offset() {
    return Header.BYTES + position - start;
  }

  public final Kryo kryo() {
    return kryo;
  }

  public final WireFormatException fault(String problem) {
    return new WireFormatException(problem + ", at byte " + offset());
  }

  public final WireFormatException outOfRange(long value, String what) {
    return fault(value + " is out of range for " + what);
  }

  /** Steps over this many bytes and returns where they start. It may replace {@link #buffer}. */
  protected final int take(int count) {
    int at = position;
    if (count > limit - at) {
      pull(count);
    }
    position = at + count;
    return at;
  }

  /** The next byte, which means nothing past the limit. The test is the JIT's own bounds check. */
  protected final int peek() {
    return position >= 0 && position < buffer.length ? buffer[position] : 0;
  }

  private long readRestOfUnsigned(long first, String what) {
    long value = first & 0x7F;
    for (int shift = 7; shift < Integer.SIZE; shift += 7) {
      long next = readByte();
      value |= (next & 0x7F) << shift;
      if (next >= 0) {
        return value;
      }
    }
    throw fault(what + " takes more than five bytes");
  }

  /** The buffer grows only as bytes arrive, so a false length allocates little. */
  private void pull(long count) {
    while (count > limit - position) {
      int pulled = -1;
      if (!inPlace && count < Integer.MAX_VALUE / 2 - position) {
        if (limit == buffer.length) {
          buffer = Arrays.copyOf(buffer, 2 * limit);
        }
        pulled = input.read(buffer, limit, (int) Math.min(position + count, buffer.length) - limit);
      }
      if (pulled <= 0) {
        endedEarly = true;
        throw fault(
            "the input ends early (needed " + count + ", found " + (limit - position) + ")");
      }
      limit += pulled;
    }
  }
}
