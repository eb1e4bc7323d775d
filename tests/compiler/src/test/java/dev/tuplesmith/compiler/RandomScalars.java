package dev.tuplesmith.compiler;

import java.lang.invoke.MethodType;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.function.Function;

/** Random values of each scalar type, with many at the edges of its range. */
@SuppressWarnings("JavaUtilDate")
final class RandomScalars {
  private static final Map<Class<?>, Function<Random, ?>> MAKERS = new LinkedHashMap<>();
  private static final String CHARS = "\0a\u007f\u0080é\u00ff\u0100語\ud83d\ude00\ufffd\uffff?";

  /** Clocks in Berlin went back that night, so its local times stand for two instants. */
  private static final Instant OVERLAP = Instant.parse("2021-10-31T00:30:00Z");

  static {
    add(Boolean.class, Random::nextBoolean);
    add(Byte.class, r -> (byte) integer(r, Byte.MIN_VALUE, Byte.MAX_VALUE));
    add(Short.class, r -> (short) integer(r, Short.MIN_VALUE, Short.MAX_VALUE));
    add(Character.class, r -> CHARS.charAt(r.nextInt(CHARS.length())));
    add(Integer.class, RandomScalars::anyInt);
    add(Long.class, RandomScalars::anyLong);
    add(Float.class, r -> Float.intBitsToFloat(any(r, anyInt(r), 0x7fc00123, 0xff800000)));
    add(Double.class, r -> Double.longBitsToDouble(any(r, anyLong(r), 0x7ff8000000000123L)));
    add(String.class, RandomScalars::text);
    add(BigInteger.class, r -> BigInteger.valueOf(anyLong(r)).pow(1 + r.nextInt(3)));
    add(BigDecimal.class, r -> new BigDecimal(next(BigInteger.class, r), anyInt(r)));
    add(UUID.class, r -> new UUID(anyLong(r), anyLong(r)));
    add(Date.class, r -> new Date(anyLong(r)));
    add(Instant.class, r -> any(r, Instant.MIN, Instant.MAX, OVERLAP.plusNanos(anyLong(r))));
    add(Duration.class, r -> Duration.ofSeconds(anyLong(r), integer(r, 0, 999_999_999)));
    add(Period.class, r -> Period.of(anyInt(r), anyInt(r), anyInt(r)));
    add(
        LocalDate.class,
        r -> any(r, LocalDate.MIN, LocalDate.MAX, LocalDate.ofEpochDay(anyInt(r))));
    add(LocalTime.class, r -> LocalTime.ofNanoOfDay(integer(r, 0, LocalTime.MAX.toNanoOfDay())));
    add(LocalDateTime.class, r -> next(LocalDate.class, r).atTime(next(LocalTime.class, r)));
    add(Year.class, r -> Year.from(next(LocalDate.class, r)));
    add(YearMonth.class, r -> YearMonth.from(next(LocalDate.class, r)));
    add(MonthDay.class, r -> any(r, MonthDay.of(2, 29), MonthDay.from(next(LocalDate.class, r))));
    add(ZoneOffset.class, r -> ZoneOffset.ofTotalSeconds((int) integer(r, -64_800, 64_800)));
    add(ZoneId.class, r -> ZoneId.of(any(r, "Europe/Berlin", "UTC", "Z", "GMT+2", "-03:30:15")));
    add(OffsetTime.class, r -> next(LocalTime.class, r).atOffset(next(ZoneOffset.class, r)));
    add(
        OffsetDateTime.class,
        r -> next(LocalDateTime.class, r).atOffset(next(ZoneOffset.class, r)));
    add(
        ZonedDateTime.class,
        r ->
            any(r, OVERLAP, OVERLAP.plusSeconds(3600), OVERLAP.plusNanos(anyLong(r)))
                .atZone(next(ZoneId.class, r)));
  }

  static final List<Class<?>> TYPES = List.copyOf(MAKERS.keySet());

  private RandomScalars() {}

  private static <T> void add(Class<T> type, Function<Random, T> maker) {
    MAKERS.put(type, maker);
  }

  static boolean includes(Class<?> type) {
    return type.isPrimitive() || MAKERS.containsKey(type);
  }

  @SuppressWarnings("unchecked") // Each maker is filed under its own class.
  static <T> T next(Class<T> type, Random random) {
    return (T) MAKERS.get(MethodType.methodType(type).wrap().returnType()).apply(random);
  }

  private static long integer(Random random, long min, long max) {
    long ofAnyLength = random.nextLong() >> random.nextInt(Long.SIZE);
    return Math.max(min, Math.min(max, any(random, min, max, 0L, -1L, ofAnyLength, ofAnyLength)));
  }

  private static int anyInt(Random random) {
    return (int) integer(random, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  private static long anyLong(Random random) {
    return integer(random, Long.MIN_VALUE, Long.MAX_VALUE);
  }

  private static String text(Random random) {
    int alphabet = 1 + random.nextInt(CHARS.length());
    StringBuilder text = new StringBuilder();
    for (int left = any(random, 0, 1, 7, 31, 32, 64, 128); left > 0; left--) {
      text.append(CHARS.charAt(random.nextInt(alphabet)));
    }
    return text.toString();
  }

  @SafeVarargs
  static <T> T any(Random random, T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
