package dev.tuplesmith.internal.codec;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import dev.tuplesmith.internal.codec.bytes.ByteReader;
import dev.tuplesmith.internal.codec.bytes.LittleEndian;
import dev.tuplesmith.internal.codec.bytes.Text;
import dev.tuplesmith.internal.codec.bytes.Utf16;
import dev.tuplesmith.internal.codec.value.Limits;
import dev.tuplesmith.wire.SnapshotList;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one frame. Every fault is a {@link WireFormatException}. */
public final class WireReader extends ByteReader {

  /** Reads the fields that follow a fingerprint. The Kryo reads opaque ones. */
  public WireReader(Kryo kryo, Input input) {
    super(kryo, input);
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
  @Override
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
    int moreBytes = Integer.numberOfTrailingZeros(peek());
    int end = position + moreBytes + 1;
    if (moreBytes >= Integer.BYTES || end < Integer.BYTES || end > limit) {
      return readAnyInt();
    }
    position = end;
    // As in readLong, modulo 32. Four bytes cannot hold more than an int.
    return (int) LittleEndian.INT.get(buffer, end - Integer.BYTES) >> (25 * moreBytes + 25);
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
    int moreBytes = Integer.numberOfTrailingZeros(peek());
    int end = position + moreBytes + 1;
    if (moreBytes >= Long.BYTES || end < Long.BYTES || end > limit) {
      return readLongByBytes();
    }
    position = end;
    // Of the eight bytes that end with it, the number takes the top seven bits for each of its own.
    // A shift counts modulo 64, where 57 is -7 and takes fewer instructions to multiply by.
    return (long) LittleEndian.LONG.get(buffer, end - Long.BYTES) >> (57 * moreBytes + 57);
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
  @Override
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
    if (++depth > Limits.MAX_DEPTH) {
      throw fault("values are nested deeper than " + Limits.MAX_DEPTH + " levels");
    }
  }

  /** Notes that a nested value has ended. */
  public void leave() {
    depth--;
  }
}
