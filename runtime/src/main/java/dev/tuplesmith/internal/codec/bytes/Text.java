package dev.tuplesmith.internal.codec.bytes;

/** Chooses among a string's three encodings: Latin-1, UTF-8 and UTF-16. */
public final class Text {
  /** The longest Latin-1 string whose first byte is just its length. */
  public static final int MAX_SHORT = Byte.MAX_VALUE;

  // Any other string's first byte has one of these in its high three bits.
  public static final int LATIN_1 = 0x80;
  public static final int UTF_8 = 0xA0;
  public static final int UTF_16 = 0xC0;

  /** The other five bits hold the length, or are all set if it follows. */
  public static final int LENGTH_BITS = 0x1F;

  /** What Java decodes malformed UTF-8 to. It is never sent as UTF-8, so it proves corruption. */
  public static final char REPLACEMENT = '\uFFFD';

  private Text() {}

  /** For a string that the JVM holds as Latin-1, the JIT removes this loop. */
  public static boolean isLatin1(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > 0xFF) {
        return false;
      }
    }
    return true;
  }

  /** Whether this text is short, or has so little ASCII that UTF-8 would save little. */
  public static boolean suitsUtf16(String text) {
    if (text.length() <= MAX_SHORT) {
      return true;
    }
    int ascii = 0;
    for (int i = 0; i < text.length(); i++) {
      ascii += text.charAt(i) < 0x80 ? 1 : 0;
    }
    return ascii <= text.length() / 2;
  }

  /** Whether UTF-8 is both exact for this text and shorter than UTF-16. */
  public static boolean prefersUtf8(String text) {
    long bytes = 0;
    for (int i = 0; i < text.length(); ) {
      int point = text.codePointAt(i);
      if (point == REPLACEMENT
          || (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE)) {
        return false;
      }
      bytes += point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
      i += Character.charCount(point);
    }
    return bytes < 2L * text.length();
  }
}
