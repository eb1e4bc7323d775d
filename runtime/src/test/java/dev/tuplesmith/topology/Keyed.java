package dev.tuplesmith.topology;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.Order.Status;
import dev.tuplesmith.fixtures.Word;
import dev.tuplesmith.fixtures.WordTuple;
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
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A field of every kind that can be a key. */
@StreamSchema
@SuppressWarnings("ArrayRecordComponent") // Arrays are keys too.
record Keyed(
    String text,
    boolean flag,
    byte tiny,
    short small,
    char letter,
    int number,
    long id,
    float ratio,
    double price,
    BigInteger huge,
    BigDecimal amount,
    UUID uuid,
    Date date,
    Instant instant,
    Times times,
    @Nullable String note,
    Optional<Long> parent,
    byte[] bytes,
    long[][] grid,
    String[] words,
    List<Long> path,
    Set<String> tags,
    Map<String, Integer> scores,
    Point point,
    Shape shape,
    Word word,
    Host host,
    Status status,
    List<Status> history,
    Map<Status, Set<Status>> moves,
    List<byte[]> chunks,
    Tagged tagged) {

  /** The fields that Storm hashes by identity. */
  static final Set<String> UNSOUND = Set.of("status", "history", "moves", "chunks", "tagged");

  sealed interface Shape {}

  record Point(int x, @Nullable String label) implements Shape {}

  record Circle(Point centre, double radius) implements Shape {}

  record Tagged(String name, Status status) {}

  record Host(String name) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Host that
          && String.CASE_INSENSITIVE_ORDER.compare(name, that.name) == 0;
    }

    @Override
    public int hashCode() {
      return name.chars().map(Character::toLowerCase).sum();
    }
  }

  record Times(
      Duration duration,
      Period period,
      Year year,
      YearMonth yearMonth,
      MonthDay monthDay,
      LocalDate date,
      LocalTime time,
      LocalDateTime dateTime,
      ZoneOffset offset,
      ZoneId zone,
      OffsetTime offsetTime,
      OffsetDateTime offsetDateTime,
      ZonedDateTime zoned) {

    static Times at(Instant instant) {
      ZonedDateTime at = instant.atZone(ZoneId.of("UTC+02:00"));
      return new Times(
          Duration.between(Instant.EPOCH, instant),
          Period.between(LocalDate.EPOCH, at.toLocalDate()),
          Year.from(at),
          YearMonth.from(at),
          MonthDay.from(at),
          at.toLocalDate(),
          at.toLocalTime(),
          at.toLocalDateTime(),
          at.getOffset(),
          at.getZone(),
          OffsetTime.from(at),
          at.toOffsetDateTime(),
          at);
    }
  }

  /** Uses only those methods of {@code Random} whose results are specified. */
  static Keyed random(Random random) {
    Instant instant = Instant.ofEpochSecond(random.nextInt(), random.nextInt(1_000_000_000));
    Point point = new Point(random.nextInt(), random.nextBoolean() ? null : text(random));
    return new Keyed(
        text(random),
        random.nextBoolean(),
        (byte) random.nextInt(),
        (short) random.nextInt(),
        (char) random.nextInt(),
        random.nextInt(),
        random.nextLong(),
        Float.intBitsToFloat(random.nextInt()),
        Double.longBitsToDouble(random.nextLong()),
        BigInteger.valueOf(random.nextLong()).pow(3),
        BigDecimal.valueOf(random.nextLong(), random.nextInt(9)),
        new UUID(random.nextLong(), random.nextLong()),
        Date.from(instant),
        instant,
        Times.at(instant),
        random.nextBoolean() ? null : text(random),
        random.nextBoolean() ? Optional.empty() : Optional.of(random.nextLong()),
        bytes(random),
        new long[][] {{random.nextLong()}, {}},
        new String[] {text(random), text(random)},
        List.of(random.nextLong(), random.nextLong()),
        Set.of("a" + text(random), "b" + text(random)),
        Map.of("a" + text(random), random.nextInt(), "b", random.nextInt()),
        point,
        random.nextBoolean() ? point : new Circle(point, random.nextDouble()),
        WordTuple.of(text(random)),
        new Host("Host" + random.nextInt(100)),
        status(random),
        List.of(status(random), status(random)),
        Map.of(status(random), Set.of(status(random))),
        List.of(bytes(random)),
        new Tagged(text(random), status(random)));
  }

  private static String text(Random random) {
    return (char) random.nextInt(0xD000) + Integer.toString(random.nextInt(), 36);
  }

  private static byte[] bytes(Random random) {
    byte[] bytes = new byte[random.nextInt(6)];
    random.nextBytes(bytes);
    return bytes;
  }

  private static Status status(Random random) {
    return List.of(Status.NEW, Status.PAID, Status.SHIPPED).get(random.nextInt(3));
  }
}
