package dev.tuplesmith.storm.reality;

import static dev.tuplesmith.storm.reality.Shape.all;

import dev.tuplesmith.annotations.StreamSchema;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.nio.ByteBuffer;
import java.sql.Timestamp;
import java.time.DayOfWeek;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Keys that are numbers, text, enums and built-in types. */
final class Scalars {
  private Scalars() {}

  enum Color {
    RED,
    GREEN,
    BLUE
  }

  @StreamSchema
  record OfShort(short key, long time) {}

  @StreamSchema
  record OfInt(int key, long time) {}

  @StreamSchema
  record OfLong(long key, long time) {}

  @StreamSchema
  record OfFloat(float key, long time) {}

  @StreamSchema
  record OfDouble(double key, long time) {}

  @StreamSchema
  record OfBigInteger(BigInteger key, long time) {}

  @StreamSchema
  record OfBigDecimal(BigDecimal key, long time) {}

  @StreamSchema
  record OfNullableInt(@Nullable Integer key, long time) {}

  @StreamSchema
  record OfOptionalLong(Optional<Long> key, long time) {}

  @StreamSchema
  record OfOptionalInt(OptionalInt key, long time) {}

  @StreamSchema
  record OfAtomicLong(AtomicLong key, long time) {}

  @StreamSchema
  record OfText(String key, long time) {}

  @StreamSchema
  record OfNullableText(@Nullable String key, long time) {}

  @StreamSchema
  record OfColor(Color key, long time) {}

  @StreamSchema
  record OfDay(DayOfWeek key, long time) {}

  @StreamSchema
  record OfUuid(UUID key, long time) {}

  @StreamSchema
  record OfDate(Date key, long time) {}

  @StreamSchema
  record OfTimestamp(Timestamp key, long time) {}

  @StreamSchema
  record OfUri(URI key, long time) {}

  @StreamSchema
  record OfLocale(Locale key, long time) {}

  @StreamSchema
  record OfBuffer(ByteBuffer key, long time) {}

  static List<Shape> shapes() {
    return List.of(
        Shape.of(Scalars_OfShortTuple.SCHEMA, () -> all((short) 7, (short) -7, Short.MIN_VALUE)),
        Shape.of(Scalars_OfIntTuple.SCHEMA, () -> all(7, -7, Integer.MAX_VALUE)),
        Shape.of(Scalars_OfLongTuple.SCHEMA, () -> all(7L, -7L, Long.MAX_VALUE)),
        Shape.of(Scalars_OfFloatTuple.SCHEMA, () -> all(7f, -7f, 0.1f)),
        Shape.of(Scalars_OfDoubleTuple.SCHEMA, () -> all(7d, -7d, 0.1, Double.NaN)),
        Shape.of(
            Scalars_OfBigIntegerTuple.SCHEMA,
            () -> all(BigInteger.valueOf(7), BigInteger.valueOf(-7), BigInteger.TEN.pow(40))),
        Shape.of(
            Scalars_OfBigDecimalTuple.SCHEMA,
            () ->
                all(
                    new BigDecimal(7),
                    new BigDecimal(-7),
                    new BigDecimal("0.1"),
                    new BigDecimal("0.123456789012345678901"))),
        Shape.of(Scalars_OfNullableIntTuple.SCHEMA, () -> all(7, -7, Integer.MAX_VALUE, null)),
        Shape.of(Scalars_OfOptionalLongTuple.SCHEMA, () -> all(7L, -7L, Long.MAX_VALUE, null)),
        Shape.of(Scalars_OfOptionalIntTuple.SCHEMA, () -> all(7, -7, Integer.MAX_VALUE, null)),
        Shape.of(
            Scalars_OfAtomicLongTuple.SCHEMA, () -> all(new AtomicLong(7), new AtomicLong(-7))),
        Shape.of(Scalars_OfTextTuple.SCHEMA, () -> all("RED", "GREEN", "no color")),
        Shape.of(Scalars_OfNullableTextTuple.SCHEMA, () -> all("RED", "no color", null)),
        Shape.of(Scalars_OfColorTuple.SCHEMA, () -> all(Color.RED, Color.GREEN, Color.BLUE)),
        Shape.of(Scalars_OfDayTuple.SCHEMA, () -> all(DayOfWeek.MONDAY, DayOfWeek.FRIDAY)),
        Shape.of(Scalars_OfUuidTuple.SCHEMA, () -> all(new UUID(1, 2), new UUID(-3, 4))),
        Shape.of(
            Scalars_OfDateTuple.SCHEMA,
            () -> all(Date.from(Instant.EPOCH), Date.from(Instant.ofEpochMilli(-7)))),
        Shape.of(
            Scalars_OfTimestampTuple.SCHEMA,
            () -> all(Timestamp.from(Instant.EPOCH), Timestamp.from(Instant.ofEpochSecond(7, 1)))),
        Shape.of(
            Scalars_OfUriTuple.SCHEMA,
            () ->
                all(
                    URI.create("urn:a"),
                    URI.create("URN:a"),
                    URI.create("/a%2f"),
                    URI.create("/a%2F"))),
        Shape.of(Scalars_OfLocaleTuple.SCHEMA, () -> all(Locale.GERMANY, Locale.ROOT)),
        Shape.of(
            Scalars_OfBufferTuple.SCHEMA,
            () ->
                all(
                    ByteBuffer.wrap(new byte[] {1, 2}),
                    ByteBuffer.wrap(new byte[] {0, 1, 2}, 1, 2))));
  }
}
