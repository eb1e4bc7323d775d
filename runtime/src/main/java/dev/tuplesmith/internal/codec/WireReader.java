package dev.tuplesmith.internal.codec;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import dev.tuplesmith.internal.codec.bytes.Header;
import dev.tuplesmith.internal.codec.bytes.KnownKeys;
import dev.tuplesmith.internal.codec.bytes.LittleEndian;
import dev.tuplesmith.internal.codec.bytes.Text;
import dev.tuplesmith.internal.codec.bytes.Utf16;
import dev.tuplesmith.internal.codec.value.DeepStack;
import dev.tuplesmith.internal.codec.value.Limits;
import dev.tuplesmith.wire.WireFormatException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads one frame. Every fault is a {@link WireFormatException}. It checks every length against the
 * bytes that are really there. It works in the Kryo input's own array where that holds all the
 * input; otherwise it pulls bytes as it needs them, and never one past the frame.
 */
public final class WireReader {
  /** What {@link #readMark} gives where there is none. */
  public static final int NO_MARK = -1;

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
  private boolean tagged;

  public WireReader(Kryo kryo, Input input) {
    this.kryo = kryo;
    this.input = input;
    inPlace = readsInPlace(input);
    buffer = inPlace ? input.getBuffer() : new byte[64];
    start = inPlace ? input.position() : 0;
    limit = inPlace ? input.limit() : 0;
    position = start;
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

  /** Steps over the flags of up to so many absent values, if they are at hand. Returns how many. */
  int skipAbsent(int most) {
    if (limit - position < Long.BYTES) {
      return 0;
    }
    long flags = (long) LittleEndian.LONG.get(buffer, position);
    int count = Math.min(Long.numberOfTrailingZeros(flags) >>> 3, most);
    position += count;
    return count;
  }

  /** Reads a byte. */
  public byte readByte() {
    int at = position;
    if (at >= limit) {
      pull(1);
    }
    position = at + 1;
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
    int at = position;
    int bits = at <= limit - Integer.BYTES ? (int) LittleEndian.INT.get(buffer, at) : 0;
    // Most are small, and a branch lets the CPU start on the next field before this is loaded.
    if ((bits & 1) != 0) {
      position = at + 1;
      return (byte) bits >> 1;
    } else if ((bits & 2) != 0) {
      position = at + 2;
      return (short) bits >> 2;
    }
    int length = Integer.numberOfTrailingZeros(bits) + 1;
    if (length > Integer.BYTES) {
      return readAnyInt();
    }
    position = at + length;
    // As in readLong, modulo 32. Four bytes cannot hold more than an int.
    return bits << (-8 * length) >> (-7 * length);
  }

  private int readAnyInt() {
    long value = readLong();
    if (value != (int) value) {
      throw outOfRange(value, "an int");
    }
    return (int) value;
  }

  /** Reads a long. */
  public long readLong() {
    int at = position;
    if (at >= limit - Long.BYTES) {
      return readLastLong();
    }
    long bits = (long) LittleEndian.LONG.get(buffer, at);
    int length = Long.numberOfTrailingZeros(bits) + 1;
    if (length > Long.BYTES) {
      position = at + 1 + Long.BYTES;
      return bits >>> Byte.SIZE | (long) buffer[at + Long.BYTES] << 56;
    }
    position = at + length;
    // A shift counts modulo 64. The first drops what follows the number, and the second its length.
    return bits << (-8 * length) >> (-7 * length);
  }

  /** Near the end of the input, the number is taken from the eight bytes that end with it. */
  private long readLastLong() {
    int moreBytes = Integer.numberOfTrailingZeros(peek());
    int end = position + moreBytes + 1;
    if (moreBytes >= Long.BYTES || end < Long.BYTES || end > limit) {
      return readLongByBytes();
    }
    position = end;
    return (long) LittleEndian.LONG.get(buffer, end - Long.BYTES) >> (-7 * moreBytes - 7);
  }

  private long readLongByBytes() {
    int first = readByte() & 0xFF;
    if (first == 0) {
      return readFixedLong();
    }
    int length = Integer.numberOfTrailingZeros(first) + 1;
    long bits = (long) first << 56;
    for (int i = 1; i < length; i++) {
      bits = bits >>> Byte.SIZE | (long) readByte() << 56;
    }
    return bits >> (Long.SIZE - 7 * length);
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
    int first = peek();
    // The mask tells the JIT the length's range, which spares it several checks.
    int length = first & Text.MAX_SHORT;
    int at = position + 1;
    if (first < 0 || at + length > limit) {
      return readAnyString();
    }
    position = at + length;
    return new String(buffer, 0, at, length);
  }

  /** Reads a flag, and a string if that is set. */
  @SuppressWarnings("deprecation") // As readString.
  public @Nullable String readNullableString() {
    byte[] bytes = buffer;
    int at = position + 2;
    if (at <= limit && bytes[at - 2] == 1) {
      int first = bytes[at - 1];
      int length = first & Text.MAX_SHORT;
      if (first >= 0 && at + length <= limit) {
        position = at + length;
        return new String(bytes, 0, at, length);
      }
    }
    return readBoolean() ? readAnyString() : null;
  }

  private String readAnyString() {
    int first = readByte() & 0xFF;
    if (first <= Text.MAX_SHORT) {
      return readLatin1(first);
    }
    int encoding = first & ~Text.LENGTH_BITS;
    return switch (encoding) {
      case Text.LATIN_1 -> readLatin1(readLength(first));
      case Text.UTF_8 -> readUtf8(readLength(first));
      case Text.UTF_16 -> readUtf16(readLength(first));
      default -> throw outOfRange(first, "the first byte of a string");
    };
  }

  private int readLength(int first) {
    int length = first & Text.LENGTH_BITS;
    return length < Text.LENGTH_BITS ? length : readBelow(Integer.MAX_VALUE, "a length");
  }

  private String readLatin1(int length) {
    int at = take(length);
    return new String(buffer, at, length, StandardCharsets.ISO_8859_1);
  }

  private String readUtf8(int length) {
    int at = take(length);
    String text = new String(buffer, at, length, StandardCharsets.UTF_8);
    if (text.indexOf(Text.REPLACEMENT) >= 0) {
      throw fault("a string is not valid UTF-8");
    }
    return text;
  }

  private String readUtf16(int length) {
    require(2L * length);
    int at = take(2 * length);
    return Utf16.read(buffer, at, length);
  }

  /** Notes that a nested value begins, and refuses one that is nested too deep. */
  public void enter() {
    if (++depth > DeepStack.SHALLOW) {
      enterDeep();
    }
  }

  private void enterDeep() {
    if (depth > Limits.MAX_DEPTH) {
      throw fault("values are nested deeper than " + Limits.MAX_DEPTH + " levels");
    }
    DeepStack.require(depth);
  }

  /** Notes a nested value that has no other inside it. */
  public void enterAndLeave() {
    if (depth >= DeepStack.SHALLOW) {
      enter();
      leave();
    }
  }

  /** Notes that a nested value has ended. */
  public void leave() {
    depth--;
  }

  /** Reads a string that is the key of a map, and so was probably read before. */
  public String readKey() {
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
  public int readBelow(int bound, String what) {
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
  public int readCount() {
    int count = readBelow(Integer.MAX_VALUE, "a count");
    require(Math.max(count, (long) elementsClaimed + count - offset()));
    elementsClaimed += count;
    return count;
  }

  /** Reads what {@link WireWriter#writeMark} wrote, or else leaves the count that stands here. */
  public int readMark() {
    if (position < limit && peek() >= 0) {
      return NO_MARK;
    }
    int from = position;
    long first = readByte();
    long number = first < 0 ? readRestOfUnsigned(first, "a count") : first;
    if ((number & ~0x7FL) == 1L << 31) {
      return (int) number & 0x7F;
    }
    position = from;
    return NO_MARK;
  }

  public long readFixedLong() {
    int at = take(Long.BYTES);
    return (long) LittleEndian.LONG.get(buffer, at);
  }

  public int readFixedInt() {
    int at = take(Integer.BYTES);
    return (int) LittleEndian.INT.get(buffer, at);
  }

  /** Reads a length of four bytes, and checks that as many follow. */
  public int readFixedLength() {
    int length = readFixedInt();
    require(Integer.toUnsignedLong(length));
    return length;
  }

  /** Steps over the next byte if it is at hand and has this value. */
  public boolean skipIf(byte expected) {
    if (position >= limit || peek() != expected) {
      return false;
    }
    position++;
    return true;
  }

  /** Steps over an open value's tag and fingerprint if they are at hand, and this schema's. */
  public boolean skipIfSchema(int fingerprint) {
    long expected = Integer.toUnsignedLong(fingerprint) << Byte.SIZE | Slot.SCHEMA_TAG;
    if (position >= limit - Long.BYTES
        || (long) LittleEndian.LONG.get(buffer, position) << 24 != expected << 24) {
      return false;
    }
    position += 1 + Integer.BYTES;
    return true;
  }

  /** Refuses a nested frame that has been read, unless it ended at this offset. */
  public void endFrame(int end, Class<?> type) {
    if (offset() != end) {
      throw fault("a nested " + type.getSimpleName() + " does not end where it says");
    }
  }

  public void skip(int count) {
    take(count);
  }

  public byte[] readBytes() {
    return readRaw(readBelow(Integer.MAX_VALUE, "a length"));
  }

  public byte[] readRaw(int count) {
    int at = take(count);
    return Arrays.copyOfRange(buffer, at, position);
  }

  /** Checks that this many bytes are left, before room is made for what they encode. */
  public void require(long count) {
    if (count > limit - position) {
      pull(count);
    }
  }

  /** Goes back to the first field, and returns the offset that had been reached. */
  public int rewind() {
    int reached = offset();
    position = start;
    depth = 0;
    elementsClaimed = 0;
    return reached;
  }

  public boolean endedEarly() {
    return endedEarly;
  }

  public int offset() {
    return Header.BYTES + position - start;
  }

  public Kryo kryo() {
    return kryo;
  }

  public WireFormatException fault(String problem) {
    return new WireFormatException(problem + ", at byte " + offset());
  }

  public WireFormatException outOfRange(long value, String what) {
    return fault(value + " is out of range for " + what);
  }

  /** Steps over this many bytes and returns where they start. It may replace {@link #buffer}. */
  private int take(int count) {
    int at = position;
    if (at > limit - count) {
      pull(count);
    }
    position = at + count;
    return at;
  }

  /** The next byte, which means nothing past the limit. The test is the JIT's own bounds check. */
  private int peek() {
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

  /** Whether each struct of the frame that is being read starts with a tag. */
  public boolean isTagged() {
    return tagged;
  }

  public void setTagged(boolean tagged) {
    this.tagged = tagged;
  }
}
