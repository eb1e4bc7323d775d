package dev.tuplesmith.wire;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Reads one frame, and checks every length against the bytes that are really there. It works in the
 * Kryo input's own array where that holds all the input; otherwise it pulls bytes as it needs them,
 * and never one past the frame. Every fault is a {@link WireFormatException}.
 */
public final class WireReader {
  private static final int HEADER_BYTES = 1 + Integer.BYTES;

  private final Kryo kryo;
  private final Input input;
  private final boolean inPlace;
  private final int start;
  private byte[] buffer;
  private int position;
  private int limit;
  private int depth;
  private int elementsClaimed;
  private boolean endedEarly;

  /** Starts to read a frame at the input's position. The Kryo reads opaque fields. */
  public WireReader(Kryo kryo, Input input) {
    this.kryo = kryo;
    this.input = input;
    inPlace = input.getClass() == Input.class && input.getInputStream() == null;
    byte[] bytes = inPlace ? input.getBuffer() : new byte[64];
    buffer = bytes.length < Long.BYTES ? Arrays.copyOf(bytes, Long.BYTES) : bytes;
    start = inPlace ? input.position() : 0;
    limit = inPlace ? input.limit() : 0;
    position = start;
  }

  /** Reads the frame's header. */
  public int readFingerprint() {
    int at = take(HEADER_BYTES);
    if (buffer[at] != 0) {
      throw new WireFormatException("Not a typed frame: its first byte is not 0x00");
    }
    return Integer.reverseBytes((int) LittleEndian.INT.get(buffer, at + 1));
  }

  /** Moves the input past the frame. */
  public void finish() {
    if (inPlace) {
      input.setPosition(position);
    }
  }

  /** Reads a boolean, or whether a nullable value is present. */
  public boolean readBoolean() {
    byte value = readByte();
    if ((value & ~1) != 0) {
      throw outOfRange(value, "a flag");
    }
    return value != 0;
  }

  /** Reads a byte. */
  public byte readByte() {
    int at = take(1);
    return buffer[at];
  }

  /** Reads a short. */
  public short readShort() {
    long value = readLong();
    if (value != (short) value) {
      throw outOfRange(value, "a short");
    }
    return (short) value;
  }

  /** Reads a char. */
  public char readChar() {
    return (char) readBelow(Character.MAX_VALUE + 1, "a char");
  }

  /** Reads an int. */
  public int readInt() {
    long value = readLong();
    if (value != (int) value) {
      throw outOfRange(value, "an int");
    }
    return (int) value;
  }

  /** Reads a long. */
  public long readLong() {
    long zigzag = readUnsigned();
    return (zigzag >>> 1) ^ -(zigzag & 1);
  }

  /** Reads a float. */
  public float readFloat() {
    int at = take(Integer.BYTES);
    return Float.intBitsToFloat((int) LittleEndian.INT.get(buffer, at));
  }

  /** Reads a double. */
  public double readDouble() {
    return Double.longBitsToDouble(readFixedLong());
  }

  /** Reads a string. */
  @SuppressWarnings("deprecation") // Unlike the constructor that takes a charset, this one inlines.
  public String readString() {
    byte[] bytes = buffer;
    int at = position;
    // The commonest header is one byte, of a short Latin-1 string.
    int first = at < limit ? bytes[at] & 0xFF : 0;
    int length = first >>> 2;
    if ((first & 3) != 1 || length >= limit - at) {
      return readAnyString();
    }
    position = at + 1 + length;
    return new String(bytes, 0, at + 1, length);
  }

  private String readAnyString() {
    long header = readUnsigned();
    if ((header & 1) == 0) {
      int at = take(header >>> 1);
      return new String(buffer, at, (int) (header >>> 1), StandardCharsets.ISO_8859_1);
    }
    long length = header >>> 2;
    if ((header & 3) == Text.UTF_8) {
      int at = take(length);
      String text = new String(buffer, at, (int) length, StandardCharsets.UTF_8);
      if (text.indexOf(Text.REPLACEMENT) >= 0) {
        throw fault("a string is not valid UTF-8");
      }
      return text;
    }
    int at = take(2 * length);
    byte[] bytes = buffer;
    char[] chars = new char[(int) length];
    for (int i = 0; i < chars.length; i++) {
      chars[i] = (char) LittleEndian.CHAR.get(bytes, at + 2 * i);
    }
    return new String(chars);
  }

  /** Notes that a nested value begins, and refuses one that is nested too deep. */
  public void enter() {
    if (++depth > StructCodec.MAX_DEPTH) {
      throw fault("values are nested deeper than " + StructCodec.MAX_DEPTH + " levels");
    }
  }

  /** Notes that a nested value has ended. */
  public void leave() {
    depth--;
  }

  long readUnsigned() {
    byte[] bytes = buffer;
    int at = position;
    int last = bytes.length - Long.BYTES;
    // Near the array's end, its last eight bytes hold the value; the constructor made sure of them.
    long bits =
        at <= last
            ? (long) LittleEndian.LONG.get(bytes, at)
            : (long) LittleEndian.LONG.get(bytes, last) >>> (Byte.SIZE * (at - last));
    int length = Long.numberOfTrailingZeros(bits) + 1;
    if (length > Long.BYTES || length > limit - at) {
      return readUnsignedByBytes();
    }
    position = at + length;
    // Shifts count modulo 64: these drop the bytes after the value, then its length bits.
    return bits << (-8 * length) >>> (-7 * length);
  }

  private long readUnsignedByBytes() {
    long bits = readByte() & 0xFF;
    if (bits == 0) {
      return readFixedLong();
    }
    int length = Long.numberOfTrailingZeros(bits) + 1;
    for (int i = 1; i < length; i++) {
      bits |= (readByte() & 0xFFL) << (Byte.SIZE * i);
    }
    return bits >>> length;
  }

  int readBelow(int bound, String what) {
    long value = readUnsigned();
    if (value < 0 || value >= bound) {
      throw outOfRange(value, what);
    }
    return (int) value;
  }

  /**
   * Reads the size of a collection. Each element owns at least one byte, so all the collections of
   * a frame together, however they nest, cannot claim more elements than it has bytes.
   */
  int readCount() {
    int count = readBelow(Integer.MAX_VALUE, "a count");
    require(Math.max(count, (long) elementsClaimed + count - offset()));
    elementsClaimed += count;
    return count;
  }

  long readFixedLong() {
    int at = take(Long.BYTES);
    return (long) LittleEndian.LONG.get(buffer, at);
  }

  byte[] readBytes() {
    int at = take(readBelow(Integer.MAX_VALUE, "a length"));
    return Arrays.copyOfRange(buffer, at, position);
  }

  /** Checks that this many bytes are left, before room is made for what they encode. */
  void require(long count) {
    if (count > limit - position) {
      pull(count);
    }
  }

  /** Steps over this many bytes and returns where they start. It may replace {@link #buffer}. */
  private int take(int count) {
    int at = position;
    if (count > limit - at) {
      pull(count);
    }
    position = at + count;
    return at;
  }

  private int take(long count) {
    require(count);
    return take((int) count);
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

  /** Goes back to the first field, and returns the offset that had been reached. */
  int rewind() {
    int reached = offset();
    position = start + HEADER_BYTES;
    depth = 0;
    elementsClaimed = 0;
    return reached;
  }

  boolean endedEarly() {
    return endedEarly;
  }

  int offset() {
    return position - start;
  }

  Kryo kryo() {
    return kryo;
  }

  WireFormatException fault(String problem) {
    return new WireFormatException(problem + ", at byte " + offset());
  }

  private WireFormatException outOfRange(long value, String what) {
    return fault(value + " is out of range for " + what);
  }
}
