package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.internal.codec.factory.Codecs;
import dev.tuplesmith.wire.InvalidValueException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Date;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@SuppressWarnings("JavaUtilDate")
class ScalarsTest {
  private final Frames frames = new Frames();

  static Stream<List<?>> edges() {
    ZoneId paris = ZoneId.of("Europe/Paris");
    ZonedDateTime twice = LocalDateTime.parse("2024-10-27T02:30").atZone(paris);
    return Stream.of(
        List.of(true, false, Byte.MIN_VALUE, Byte.MAX_VALUE, Short.MIN_VALUE, Short.MAX_VALUE),
        List.of('\0', '\uD800', Character.MAX_VALUE, Integer.MIN_VALUE, Integer.MAX_VALUE),
        List.of(-0.0f, Float.MIN_VALUE, Float.NEGATIVE_INFINITY, -0.0, Double.MIN_VALUE),
        List.of("", "\0", "\u0080ÿ", "Ā", "\uD83D", "\uDE00\uD83D", "😀", "plain \uFFFD text"),
        List.of(BigInteger.ZERO, BigInteger.valueOf(128), BigInteger.TEN.pow(500).negate()),
        List.of(new BigDecimal("0.00"), new BigDecimal("1.50"), new BigDecimal("-1E+3")),
        List.of(BigDecimal.valueOf(1, Integer.MIN_VALUE), BigDecimal.valueOf(1, Integer.MAX_VALUE)),
        List.of(new UUID(Long.MIN_VALUE, -1), new Date(Long.MIN_VALUE), new Date(Long.MAX_VALUE)),
        List.of(Instant.MIN, Instant.MAX, Duration.ofSeconds(Long.MIN_VALUE)),
        List.of(Duration.ofSeconds(Long.MAX_VALUE, 999_999_999), Duration.ofNanos(-1)),
        List.of(Period.of(Integer.MIN_VALUE, Integer.MAX_VALUE, -1), Period.ZERO),
        List.of(Year.of(Year.MIN_VALUE), YearMonth.of(Year.MAX_VALUE, 12), MonthDay.of(2, 29)),
        List.of(LocalDate.MIN, LocalDate.MAX, LocalTime.MAX, LocalDateTime.MIN, LocalDateTime.MAX),
        List.of(OffsetTime.MIN, OffsetTime.MAX, OffsetDateTime.MIN, OffsetDateTime.MAX),
        List.of(twice.withEarlierOffsetAtOverlap(), twice.withLaterOffsetAtOverlap()),
        List.of(LocalDateTime.MIN.atZone(paris), LocalDateTime.MAX.atZone(paris)),
        List.of(OffsetDateTime.MIN.toZonedDateTime(), OffsetDateTime.MAX.toZonedDateTime()),
        List.of(LocalDateTime.MAX.atZone(ZoneId.of("America/New_York"))),
        List.of(ZoneOffset.MIN, ZoneOffset.ofTotalSeconds(1)));
  }

  @ParameterizedTest
  @MethodSource("edges")
  void edgeValuesComeBackExactly(List<?> values) {
    for (Object value : values) {
      Object received = frames.send(Codecs.scalar(value.getClass()), value);

      assertThat(received).isEqualTo(value);
    }
  }

  @Test
  void zonesKeepTheirForm() {
    for (String id : List.of("Z", "UTC", "GMT+01:00", "+01:00", "Asia/Kolkata")) {
      assertThat(frames.send(Codecs.scalar(ZoneId.class), ZoneId.of(id))).isEqualTo(ZoneId.of(id));
    }
  }

  @Test
  void nanKeepsItsBits() {
    double real = frames.send(Codecs.scalar(Double.class), Double.longBitsToDouble(-12345));
    float single = frames.send(Codecs.scalar(Float.class), Float.intBitsToFloat(-12345));

    assertThat(Double.doubleToRawLongBits(real)).isEqualTo(-12345);
    assertThat(Float.floatToRawIntBits(single)).isEqualTo(-12345);
  }

  @Test
  void anyMixOfCharsComesBack() {
    String alphabet = "aaaa \0éÿĀж€\uFFFD\uFFFF\uD83D\uDE00";
    Random random = new Random(1);
    for (int i = 0; i < 5000; i++) {
      StringBuilder text = new StringBuilder();
      int reach = 1 + random.nextInt(alphabet.length());
      random.ints(random.nextInt(80), 0, reach).forEach(at -> text.append(alphabet.charAt(at)));

      assertThat(frames.send(Frames.STRING, text.toString())).isEqualTo(text.toString());
    }
  }

  @Test
  void numbersConvertOnlyIfNothingIsLost() {
    assertThat(Frames.INT.accept(7L, "n")).isEqualTo(7);
    assertThat(Frames.INT.accept(7.0, "n")).isEqualTo(7);
    assertThat(Codecs.scalar(Double.class).accept(1L << 53, "n")).isEqualTo(0x1p53);
    assertRefused(Frames.INT, 1L << 31, "n: expected int, found Long 2147483648");
    assertRefused(Frames.INT, 0.5, "n: expected int, found Double 0.5");
    assertRefused(Frames.INT, "7", "n: expected int, found String \"7\"");
    assertRefused(Codecs.scalar(Double.class), (1L << 53) + 1, "n: expected double");
    assertRefused(Codecs.scalar(Float.class), 0.1, "n: expected float");
    assertRefused(Codecs.scalar(BigInteger.class), new BigDecimal("1E+999999999"), "n: expected");
  }

  @Test
  void aSubclassThatHoldsMoreIsRefused() {
    assertRefused(
        Codecs.scalar(BigDecimal.class),
        new BigDecimal(1) {},
        "n: expected BigDecimal, found " + getClass().getName() + "$1");
  }

  private static void assertRefused(Codec<?> codec, Object value, String message) {
    assertThatThrownBy(() -> codec.accept(value, "n"))
        .isInstanceOf(InvalidValueException.class)
        .hasMessageStartingWith(message);
  }
}
