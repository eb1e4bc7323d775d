package dev.tuplesmith.internal.codec;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Output;
import dev.tuplesmith.internal.codec.bytes.Header;
import dev.tuplesmith.internal.codec.bytes.LittleEndian;
import dev.tuplesmith.internal.codec.bytes.Text;
import dev.tuplesmith.internal.codec.bytes.Utf16;
import dev.tuplesmith.internal.codec.value.DeepStack;
import dev.tuplesmith.internal.codec.value.Limits;
import dev.tuplesmith.internal.codec.value.Misfits;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Writes one frame. The output sees either the whole frame or none of it. It works in the Kryo
 * output's own array while the frame fits there, and in a larger copy otherwise.
 */
public final class WireWriter {
  private static final int FIRST_WATCHED_LEVEL = 4;
  private static final byte[] NO_ROOM = {};

  private final Kryo kryo;
  private final Output output;
  private final int start;
  private byte[] buffer;
  private int position;
  private boolean inPlace;
  private int depth;
  private boolean tagged;
  private int deepObjects;

  /** An object that is still being written. To meet it again is to have gone round a cycle. */
  private @Nullable Object ancestor;

  public WireWriter(Kryo kryo, Output output, int fingerprint) {
    this.kryo = kryo;
    this.output = output;
    // A subclass may keep its bytes elsewhere, as ByteBufferOutput does.
    inPlace = output.getClass() == Output.class;
    buffer = inPlace ? output.getBuffer() : NO_ROOM;
    start = inPlace ? output.position() : 0;
    position = start;
    byte[] bytes = roomForLong();
    LittleEndian.LONG.set(bytes, position, Header.bits(fingerprint));
    position += Header.BYTES;
  }

  /** Hands the frame to the output. */
  public void finish() {
    if (inPlace) {
      output.setPosition(position);
    } else {
      output.writeBytes(buffer, start, position - start);
    }
  }

  /** Writes whether a nullable value is present, and returns that. */
  public boolean writePresence(@Nullable Object value) {
    writeBoolean(value != null);
    return value != null;
  }

  /** Writes the flags of so many absent values. */
  void writeAbsent(int count) {
    int left = count;
    for (; left > Long.BYTES; left -= Long.BYTES) {
      writeFixedLong(0);
    }
    byte[] bytes = roomForLong();
    LittleEndian.LONG.set(bytes, position, 0L);
    position += left;
  }

  /** Writes one byte, 0 or 1. */
  public void writeBoolean(boolean value) {
    writeByte((byte) (value ? 1 : 0));
  }

  /** Writes one byte. */
  public void writeByte(byte value) {
    int at = position;
    // The test is the JIT's own bounds check.
    byte[] bytes = at >= 0 && at < buffer.length ? buffer : grow(1);
    bytes[at] = value;
    position = at + 1;
  }

  /** Writes a signed varint. */
  public void writeShort(short value) {
    writeLong(value);
  }

  /** Writes an unsigned varint. */
  public void writeChar(char value) {
    writeUnsigned(value);
  }

  /** Writes a signed varint. */
  public void writeInt(int value) {
    long marked = 2L * value + 1;
    writeSigned(marked, moreBytes(marked ^ value));
  }

  /** Writes a signed varint. */
  public void writeLong(long value) {
    long marked = 2 * value + 1;
    int moreBytes = moreBytes(marked ^ value);
    if (moreBytes < Long.BYTES) {
      writeSigned(marked, moreBytes);
    } else {
      writeByte((byte) 0);
      writeFixedLong(value);
    }
  }

  /** One for each seven bits after the first seven; 73/512 is near enough to a seventh. */
  private static int moreBytes(long bits) {
    return (Long.numberOfLeadingZeros(bits) * -73 + Long.SIZE * 73) >>> 9;
  }

  /** The first byte's trailing zeros give the length, so that no branch depends on each byte. */
  private void writeSigned(long marked, int moreBytes) {
    byte[] bytes = roomForLong();
    LittleEndian.LONG.set(bytes, position, marked << moreBytes);
    position += moreBytes + 1;
  }

  /** Writes the value's four bytes, NaN bits included. */
  public void writeFloat(float value) {
    byte[] bytes = room(Integer.BYTES);
    LittleEndian.INT.set(bytes, position, Float.floatToRawIntBits(value));
    position += Integer.BYTES;
  }

  /** Writes the value's eight bytes, NaN bits included. */
  public void writeDouble(double value) {
    writeFixedLong(Double.doubleToRawLongBits(value));
  }

  /** Writes any string exactly, as Latin-1 where it can be. */
  @SuppressWarnings("deprecation") // The only copy of a string's bytes that does not allocate.
  public void writeString(String value) {
    int length = value.length();
    byte[] bytes = buffer;
    int at = position;
    int end = at + 1 + length;
    if (length > Text.MAX_SHORT || end > bytes.length || !Text.isLatin1(value)) {
      writeAnyString(value);
      return;
    }
    bytes[at] = (byte) length;
    position = end;
    value.getBytes(0, length, bytes, at + 1);
  }

  /** Writes a flag, and the string if there is one. */
  @SuppressWarnings("deprecation") // As writeString.
  public void writeNullableString(@Nullable String value) {
    if (value == null) {
      writeBoolean(false);
      return;
    }
    int length = value.length();
    byte[] bytes = buffer;
    int at = position + 2;
    if (length > Text.MAX_SHORT || at + length > bytes.length || !Text.isLatin1(value)) {
      writeBoolean(true);
      writeAnyString(value);
      return;
    }
    bytes[at - 2] = 1;
    bytes[at - 1] = (byte) length;
    position = at + length;
    value.getBytes(0, length, bytes, at);
  }

  @SuppressWarnings("deprecation") // As writeString.
  private void writeAnyString(String value) {
    int length = value.length();
    boolean wasTried = length <= Text.MAX_SHORT && position + 1 + length <= buffer.length;
    if (wasTried || !Text.isLatin1(value)) {
      writeWideString(value);
      return;
    } else if (length <= Text.MAX_SHORT) {
      writeByte((byte) length);
    } else {
      writeStringHeader(Text.LATIN_1, length);
    }
    value.getBytes(0, length, room(length), position);
    position += length;
  }

  /** Storm's state finds a key by its bytes, so only a worker's Kryo may take the quicker form. */
  private void writeWideString(String value) {
    boolean mayBeQuick = Header.isWorkers(kryo);
    if (!(mayBeQuick && Text.suitsUtf16(value)) && Text.prefersUtf8(value)) {
      byte[] utf8 = value.getBytes(StandardCharsets.UTF_8);
      writeStringHeader(Text.UTF_8, utf8.length);
      writeRaw(utf8, utf8.length);
    } else {
      int length = value.length();
      writeStringHeader(Text.UTF_16, length);
      Utf16.write(value, room((int) Math.min(2L * length, Integer.MAX_VALUE)), position);
      position += 2 * length;
    }
  }

  private void writeStringHeader(int encoding, int length) {
    writeByte((byte) (encoding | Math.min(length, Text.LENGTH_BITS)));
    if (length >= Text.LENGTH_BITS) {
      writeUnsigned(length);
    }
  }

  /** Notes that a nested value begins; refuses one nested deeper than a reader would follow. */
  public void enter() {
    if (++depth >= Limits.FIRST_DEEP_LEVEL) {
      enterDeep();
    }
  }

  private void enterDeep() {
    if (depth > Limits.MAX_DEPTH) {
      throw Misfits.tooDeep();
    } else if (++deepObjects > Limits.MAX_DEEP_OBJECTS) {
      throw Misfits.tooLarge();
    }
    DeepStack.require(depth);
  }

  /** Notes a nested value that has no other inside it. */
  public void enterAndLeave() {
    if (depth + 1 >= Limits.FIRST_DEEP_LEVEL) {
      enter();
      leave();
    }
  }

  /** Notes that a nested value has ended. */
  public void leave() {
    depth--;
  }

  /** For a count or an index, which mostly takes one byte. */
  public void writeUnsigned(int value) {
    int left = value;
    for (; left >>> 7 != 0; left >>>= 7) {
      writeByte((byte) (left | 0x80));
    }
    writeByte((byte) left);
  }

  /**
   * Says something of the elements that follow, by a number that is too large to be their count.
   */
  public void writeMark(int mark) {
    writeUnsigned(Integer.MIN_VALUE | mark);
  }

  public void writeFixedLong(long value) {
    byte[] bytes = roomForLong();
    LittleEndian.LONG.set(bytes, position, value);
    position += Long.BYTES;
  }

  public void writeBytes(byte[] value, int length) {
    writeUnsigned(length);
    writeRaw(value, length);
  }

  /**
   * Notes that a shared object begins. The ancestor moves down at each power of two, which finds a
   * cycle within a few rounds, long before a large one fills the heap.
   */
  public void enterShared(Object value) {
    int level = ++depth;
    if (level >= FIRST_WATCHED_LEVEL) {
      if (value == ancestor) {
        throw Misfits.tooDeep();
      } else if (level >= Limits.FIRST_DEEP_LEVEL) {
        enterDeep();
      }
      if ((level & (level - 1)) == 0) {
        ancestor = value;
      }
    }
  }

  public void leaveShared(Object value) {
    depth--;
    if (value == ancestor) {
      ancestor = null;
    }
  }

  public void writeFixedInt(int value) {
    byte[] bytes = room(Integer.BYTES);
    LittleEndian.INT.set(bytes, position, value);
    position += Integer.BYTES;
  }

  /** Leaves room for the length of what follows, and returns a mark for {@link #endLength}. */
  public int beginLength() {
    writeFixedInt(0);
    return position;
  }

  /** As {@link #beginLength}, after the fingerprint of a nested frame. */
  public int beginFrame(int fingerprint) {
    writeFixedLong(fingerprint);
    return position;
  }

  public void endLength(int mark) {
    LittleEndian.INT.set(buffer, mark - Integer.BYTES, position - mark);
  }

  public Kryo kryo() {
    return kryo;
  }

  public void writeRaw(byte[] value, int length) {
    System.arraycopy(value, 0, room(length), position, length);
    position += length;
  }

  private byte[] room(int count) {
    byte[] bytes = buffer;
    return count <= bytes.length - position ? bytes : grow(count);
  }

  private byte[] roomForLong() {
    byte[] bytes = buffer;
    return position < bytes.length - (Long.BYTES - 1) ? bytes : grow(Long.BYTES);
  }

  private byte[] grow(int count) {
    long needed = (long) position + count;
    if (needed > Limits.MAX_FRAME_BYTES) {
      throw Misfits.tooLarge();
    }
    long ample = Math.max(needed + 256, 2L * position);
    buffer = Arrays.copyOf(buffer, (int) Math.min(ample, Limits.MAX_FRAME_BYTES));
    inPlace = false;
    return buffer;
  }

  /** A writer of a frame in which each struct starts with a tag. Its fingerprint is inverted. */
  public static WireWriter tagged(Kryo kryo, Output output, int fingerprint) {
    WireWriter out = new WireWriter(kryo, output, ~fingerprint);
    out.tagged = true;
    return out;
  }

  public boolean isTagged() {
    return tagged;
  }

  /** For a frame inside this one. */
  public void setTagged(boolean tagged) {
    this.tagged = tagged;
  }

  /** The value, or what a serializer that the user registered for its class makes of it. */
  public <T> T filtered(Codec<T> type, T value) {
    return tagged ? Handover.of(kryo).filtered(type, value) : value;
  }
}
