package dev.tuplesmith.wire;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.io.Input;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads one frame, and checks every length against the bytes that are really there. It works in the
 * Kryo input's own array where that holds all the input; otherwise it pulls bytes as it needs them,
 * and never one past the frame. Every fault is a {@link WireFormatException}.
 */
public final class WireReader {
  private static final int HEADER_BYTES = 1 + Integer.BYTES;

  /** The bits of a varint's value, by the number of its bytes after the first. */
  private static final long[] VALUE_BITS =
      LongStream.rangeClosed(1, Long.BYTES).map(bytes -> (1L << (7 * bytes)) - 1).toArray();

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

  /** Reads the fields that follow a fingerprint. The Kryo reads opaque ones. */
  public WireReader(Kryo kryo, Input input) {
    this.kryo = kryo;
    this.input = input;
    inPlace = readsInPlace(input);
    buffer = inPlace ? input.getBuffer() : new byte[64];
    start = inPlace ? input.position() : 0;
    limit = inPlace ? input.limit() : 0;
    position = start;
  }

  static boolean readsInPlace(Input input) {
    return input.getClass() == Input.class && input.getInputStream() == null;
  }

  /** Reads a frame's header. */
  public static int readFingerprint(Input input) {
    int at = input.position();
    if (input.getClass() == Input.class && input.limit() - at >= HEADER_BYTES) {
      byte[] bytes = input.getBuffer();
      if (bytes[at] == 0) {
        input.setPosition(at + HEADER_BYTES);
        return Integer.reverseBytes((int) LittleEndian.INT.get(bytes, at + 1));
      }
    }
    return readFingerprintByBytes(input);
  }

  /** A stream's buffer may be smaller than an int. */
  private static int readFingerprintByBytes(Input input) {
    byte[] header;
    try {
      header = input.readBytes(HEADER_BYTES);
    } catch (KryoException e) {
      throw new WireFormatException("Cannot read a frame's header: the input ends early", e);
    }
    if (header[0] != 0) {
      throw new WireFormatException("Not a typed frame: its first byte is not 0x00");
    }
    return Integer.reverseBytes((int) LittleEndian.INT.get(header, 1));
  }

  /** Moves the input past the frame, and returns the value that was read from it. */
  public <T> T finish(T value) {
    if (inPlace) {
      input.setPosition(position);
    }
    return value;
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

  /** Reads a list. Generated code passes a constant, which tells the JIT the element's codec. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // As Codecs.list.
  public <L extends List<?>> L readList(Codec<?> element) {
    @Nullable Object[] elements = new Object[readCount()];
    for (int i = 0; i < elements.length; i++) {
      elements[i] = element.read(this);
    }
    return (L) new SnapshotList<>(elements, element);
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
    // Near the array's end, its last eight bytes are loaded instead.
    int last = bytes.length - Long.BYTES;
    long bits = 0;
    if (LittleEndian.holdsLong(bytes, at)) {
      bits = (long) LittleEndian.LONG.get(bytes, at);
    } else if (last >= 0) {
      bits = (long) LittleEndian.LONG.get(bytes, last) >>> (Byte.SIZE * (at - last));
    }
    int moreBytes = Long.numberOfTrailingZeros(bits);
    int end = at + moreBytes + 1;
    if ((bits & 0xFF) == 0 || end > limit) {
      return readUnsignedByBytes();
    }
    position = end;
    return (bits >>> (moreBytes + 1)) & VALUE_BITS[moreBytes & 7];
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

  /** The same value, quicker for a count or an index, which mostly takes one byte. */
  private long readSmall() {
    long first = position < limit ? buffer[position] & 0xFF : 0;
    if ((first & 1) == 0) {
      return readUnsigned();
    }
    position++;
    return first >>> 1;
  }

  int readBelow(int bound, String what) {
    long value = readSmall();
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
    position = start;
    depth = 0;
    elementsClaimed = 0;
    return reached;
  }

  boolean endedEarly() {
    return endedEarly;
  }

  int offset() {
    return HEADER_BYTES + position - start;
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
