package dev.tuplesmith.internal.codec.bytes;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Output;
import dev.tuplesmith.internal.codec.value.Limits;
import dev.tuplesmith.internal.codec.value.Misfits;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of a frame that is being written. It works in the Kryo output's own array while the
 * frame fits there, and in a larger copy otherwise.
 */
public abstract class ByteWriter {
  private static final int FIRST_WATCHED_LEVEL = 4;
  private static final byte[] NO_ROOM = {};

  private final Kryo kryo;
  protected final Output output;
  protected final int start;
  protected byte[] buffer;
  protected int position;
  protected boolean inPlace;
  protected int depth;

  /** An object that is still being written. To meet it again is to have gone round a cycle. */
  private @Nullable Object ancestor;

  protected ByteWriter(Kryo kryo, Output output, int fingerprint) {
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

  public abstract void writeByte(byte value);

  /** For a count or an index, which mostly takes one byte. */
  public final void writeUnsigned(int value) {
    int left = value;
    for (; left >>> 7 != 0; left >>>= 7) {
      writeByte((byte) (left | 0x80));
    }
    writeByte((byte) left);
  }

  public final void writeFixedLong(long value) {
    byte[] bytes = roomForLong();
    LittleEndian.LONG.set(bytes, position, value);
    position += Long.BYTES;
  }

  public final void writeBytes(byte[] value, int length) {
    writeUnsigned(length);
    writeRaw(value, length);
  }

  /**
   * Notes that a shared object begins. The ancestor moves down at each power of two, which finds a
   * cycle within a few rounds, long before a large one fills the heap.
   */
  public final void enterShared(Object value) {
    int level = ++depth;
    if (level >= FIRST_WATCHED_LEVEL) {
      if (value == ancestor || level > Limits.MAX_DEPTH) {
        throw Misfits.tooDeep();
      }
      if ((level & (level - 1)) == 0) {
        ancestor = value;
      }
    }
  }

  public final void leaveShared(Object value) {
    depth--;
    if (value == ancestor) {
      ancestor = null;
    }
  }

  public final void writeFixedInt(int value) {
    byte[] bytes = room(Integer.BYTES);
    LittleEndian.INT.set(bytes, position, value);
    position += Integer.BYTES;
  }

  /** Leaves room for the length of what follows, and returns a mark for {@link #endLength}. */
  public final int beginLength() {
    writeFixedInt(0);
    return position;
  }

  public final void endLength(int mark) {
    LittleEndian.INT.set(buffer, mark - Integer.BYTES, position - mark);
  }

  public final Kryo kryo() {
    return kryo;
  }

  public final void writeRaw(byte[] value, int length) {
    System.arraycopy(value, 0, room(length), position, length);
    position += length;
  }

  protected final byte[] room(int count) {
    byte[] bytes = buffer;
    return count <= bytes.length - position ? bytes : grow(count);
  }

  protected final byte[] roomForLong() {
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
}
