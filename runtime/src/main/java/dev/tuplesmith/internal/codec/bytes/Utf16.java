package dev.tuplesmith.internal.codec.bytes;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;

/**
 * Copies text to and from UTF-16 in bulk. Unlike a charset, it leaves a lone surrogate as it is.
 */
public final class Utf16 {
  /** Room for short text, which would otherwise cost more to allocate than to copy. */
  private static final ThreadLocal<Utf16> SHORT =
      ThreadLocal.withInitial(() -> new Utf16(Text.MAX_SHORT));

  private final char[] chars;
  private final byte[] bytes;
  private final CharBuffer units;

  private Utf16(int length) {
    chars = new char[length];
    bytes = new byte[2 * length];
    units = unitsOf(bytes, 0, length);
  }

  public static void write(String text, byte[] target, int at) {
    int length = text.length();
    if (length > Text.MAX_SHORT) {
      unitsOf(target, at, length).put(text.toCharArray());
      return;
    }
    Utf16 room = SHORT.get();
    text.getChars(0, length, room.chars, 0);
    room.units.put(0, room.chars, 0, length);
    System.arraycopy(room.bytes, 0, target, at, 2 * length);
  }

  public static String read(byte[] source, int at, int length) {
    if (length > Text.MAX_SHORT) {
      char[] chars = new char[length];
      unitsOf(source, at, length).get(chars);
      return new String(chars);
    }
    Utf16 room = SHORT.get();
    System.arraycopy(source, at, room.bytes, 0, 2 * length);
    room.units.get(0, room.chars, 0, length);
    return new String(room.chars, 0, length);
  }

  private static CharBuffer unitsOf(byte[] bytes, int at, int length) {
    return ByteBuffer.wrap(bytes, at, 2 * length).order(ByteOrder.LITTLE_ENDIAN).asCharBuffer();
  }
}
