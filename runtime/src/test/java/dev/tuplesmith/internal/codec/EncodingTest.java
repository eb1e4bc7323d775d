package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.esotericsoftware.kryo.io.Input;
import dev.tuplesmith.internal.codec.factory.Codecs;
import dev.tuplesmith.wire.WireFormatException;
import java.io.ByteArrayInputStream;
import java.math.BigInteger;
import java.time.Instant;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The bytes of numbers and strings, as the manual states them, on every path that reads them. */
class EncodingTest {
  private static final Codec<Long> LONG = Codecs.scalar(Long.class);
  private static final Codec<Character> CHAR = Codecs.scalar(Character.class);

  private final Frames frames = new Frames();

  @Test
  void signedNumbersCrossEveryBoundary() {
    for (int bit = 0; bit < Long.SIZE; bit++) {
      long power = 1L << bit;
      for (long value : new long[] {power - 1, power, -power, -power - 1}) {
        assertEncoded(LONG, value, signed(value));
        if (value == (int) value) {
          assertEncoded(Frames.INT, (int) value, signed(value));
        } else {
          assertRefused(Frames.INT, signed(value), value + " is out of range for an int");
        }
      }
    }
  }

  @Test
  void unsignedNumbersTakeSevenBitsToAByte() {
    assertEncoded(CHAR, (char) 0x7F, "7f");
    assertEncoded(CHAR, (char) 0x80, "8001");
    assertEncoded(CHAR, (char) 0x3FFF, "ff7f");
    assertEncoded(CHAR, (char) 0xFFFF, "ffff03");
    assertRefused(CHAR, "808004", "65536 is out of range for a char");
    assertRefused(CHAR, "808080808000", "a char takes more than five bytes");
  }

  @Test
  void aLongerFormThanNeededIsRead() {
    assertRead(Frames.INT, -1, "feff");
    assertRead(Frames.INT, -1, "00ffffffffffffffff");
    assertRead(CHAR, 'a', "e18000");
    assertRead(Frames.STRING, "a", "8161");
    assertRead(Frames.STRING, "a", "bf0161");
  }

  @Test
  void aStringsFirstByteHoldsItsEncodingAndAShortLength() {
    assertEncoded(Frames.STRING, "", "00");
    assertEncoded(Frames.STRING, "é".repeat(127), "7f" + "e9".repeat(127));
    assertEncoded(Frames.STRING, "é".repeat(128), "9f8001" + "e9".repeat(128));
    assertEncoded(Frames.STRING, "a".repeat(27) + "€", "be" + "61".repeat(27) + "e282ac");
    assertEncoded(Frames.STRING, "a".repeat(28) + "€", "bf1f" + "61".repeat(28) + "e282ac");
    assertEncoded(Frames.STRING, "€".repeat(30), "de" + "ac20".repeat(30));
    assertEncoded(Frames.STRING, "€".repeat(31), "df1f" + "ac20".repeat(31));
    assertRefused(Frames.STRING, "e100", "225 is out of range for the first byte of a string");
    assertRefused(Frames.STRING, "a1ff", "not valid UTF-8");
  }

  @Test
  void nanosecondsStayWithinASecond() {
    Codec<Instant> instant = Codecs.scalar(Instant.class);

    assertEncoded(instant, Instant.ofEpochSecond(0, 999_999_999), "01" + signed(999_999_999));
    assertRefused(instant, "01" + signed(1_000_000_000), "out of range for nanoseconds");
    assertRefused(instant, "01" + signed(-1), "-1 is out of range for nanoseconds");
  }

  /** Worked out apart from the writer, with no limit on the number of bits. */
  private static String signed(long value) {
    BigInteger number = BigInteger.valueOf(value);
    int length = Math.min(number.bitLength() / 7 + 1, 9);
    BigInteger bits =
        length == 9 ? number.shiftLeft(8) : number.shiftLeft(length).setBit(length - 1);
    byte[] bytes = new byte[length];
    for (int i = 0; i < length; i++) {
      bytes[i] = bits.shiftRight(8 * i).byteValue();
    }
    return HexFormat.of().formatHex(bytes);
  }

  private <T> void assertEncoded(Codec<T> codec, T value, String hex) {
    assertThat(frames.encode(codec, value)).isEqualTo(Frames.withHeader(hex));
    assertRead(codec, value, hex);
  }

  /** At any distance from an array's start and end, and never with the bytes past the limit. */
  private <T> void assertRead(Codec<T> codec, T value, String hex) {
    int length = hex.length() / 2;
    for (int before = 0; before <= 8; before++) {
      for (String after : List.of("", "ff".repeat(9))) {
        byte[] bytes = HexFormat.of().parseHex("ff".repeat(before) + hex + after);
        Input whole = new Input(bytes, before, length);
        Input cut = new Input(bytes, before, length - 1);

        assertThat(read(codec, whole)).isEqualTo(value);
        assertThat(whole.position()).isEqualTo(before + length);
        assertThatThrownBy(() -> read(codec, cut)).hasMessageContaining("ends early");
      }
    }
    byte[] bytes = HexFormat.of().parseHex(hex);
    assertThat(read(codec, new Input(new ByteArrayInputStream(bytes), 1))).isEqualTo(value);
    assertThatThrownBy(() -> read(codec, new Input(Arrays.copyOf(bytes, length - 1))))
        .hasMessageContaining("ends early");
  }

  private <T> T read(Codec<T> codec, Input input) {
    WireReader in = new WireReader(frames.kryo, input);
    return in.finish(codec.read(in));
  }

  private void assertRefused(Codec<?> codec, String hex, String message) {
    assertThatThrownBy(() -> codec.read(frames.open(Frames.withHeader(hex))))
        .isInstanceOf(WireFormatException.class)
        .hasMessageContaining(message);
  }
}
