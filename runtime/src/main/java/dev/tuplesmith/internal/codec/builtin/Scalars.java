package dev.tuplesmith.internal.codec.builtin;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.type.Labels;
import dev.tuplesmith.internal.type.Type;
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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** The encoding of each scalar type. */
@SuppressWarnings({"JavaUtilDate", "JavaInstantGetSecondsGetNano", "JavaPeriodGetDays"})
public final class Scalars {
  private static final Map<Class<?>, Codec<?>> BY_CLASS = new HashMap<>();

  static {
    add(Boolean.class, WireWriter::writeBoolean, WireReader::readBoolean);
    add(Byte.class, WireWriter::writeByte, WireReader::readByte);
    add(Short.class, WireWriter::writeShort, WireReader::readShort);
    add(Character.class, WireWriter::writeChar, WireReader::readChar);
    add(Integer.class, WireWriter::writeInt, WireReader::readInt);
    add(Long.class, WireWriter::writeLong, WireReader::readLong);
    add(Float.class, WireWriter::writeFloat, WireReader::readFloat);
    add(Double.class, WireWriter::writeDouble, WireReader::readDouble);
    add(String.class, WireWriter::writeString, WireReader::readString);
    Codec<BigInteger> integer =
        add(
            BigInteger.class,
            (out, value) -> {
              byte[] bytes = value.toByteArray();
              out.writeBytes(bytes, bytes.length);
            },
            in -> new BigInteger(in.readBytes()));
    add(
        BigDecimal.class,
        (out, value) -> {
          integer.write(out, value.unscaledValue());
          out.writeInt(value.scale());
        },
        in -> new BigDecimal(integer.read(in), in.readInt()));
    add(
        UUID.class,
        (out, value) -> {
          out.writeFixedLong(value.getMostSignificantBits());
          out.writeFixedLong(value.getLeastSignificantBits());
        },
        in -> new UUID(in.readFixedLong(), in.readFixedLong()));
    add(Date.class, Dates::write, in -> Dates.read(in, true));
    addAmountsOfTime();
    addDatesAndTimes();
  }

  private Scalars() {}

  @SuppressWarnings("unchecked") // Each codec is filed under its own class.
  public static <T> Codec<T> of(Class<T> type) {
    return (Codec<T>) Objects.requireNonNull(BY_CLASS.get(type), type.getName());
  }

  public static Codec<?> of(Type scalar) {
    return of(Labels.classOf(scalar));
  }

  /** Reads a value for a reader that may lack the user's classes, and their registrations. */
  public static Object readPlain(Type scalar, WireReader in) {
    Class<?> type = Labels.classOf(scalar);
    return type == Date.class ? Dates.read(in, false) : of(type).read(in);
  }

  public static List<Codec<?>> all() {
    return List.copyOf(BY_CLASS.values());
  }

  private static void addAmountsOfTime() {
    add(
        Instant.class,
        (out, value) -> {
          out.writeLong(value.getEpochSecond());
          out.writeInt(value.getNano());
        },
        in -> Instant.ofEpochSecond(in.readLong(), readNanos(in)));
    add(
        Duration.class,
        (out, value) -> {
          out.writeLong(value.getSeconds());
          out.writeInt(value.getNano());
        },
        in -> Duration.ofSeconds(in.readLong(), readNanos(in)));
    add(
        Period.class,
        (out, value) -> {
          out.writeInt(value.getYears());
          out.writeInt(value.getMonths());
          out.writeInt(value.getDays());
        },
        in -> Period.of(in.readInt(), in.readInt(), in.readInt()));
  }

  private static void addDatesAndTimes() {
    add(Year.class, (out, value) -> out.writeInt(value.getValue()), in -> Year.of(in.readInt()));
    add(
        YearMonth.class,
        (out, value) -> {
          out.writeInt(value.getYear());
          out.writeInt(value.getMonthValue());
        },
        in -> YearMonth.of(in.readInt(), in.readInt()));
    add(
        MonthDay.class,
        (out, value) -> {
          out.writeInt(value.getMonthValue());
          out.writeInt(value.getDayOfMonth());
        },
        in -> MonthDay.of(in.readInt(), in.readInt()));
    Codec<LocalDate> date =
        add(
            LocalDate.class,
            (out, value) -> out.writeLong(value.toEpochDay()),
            in -> LocalDate.ofEpochDay(in.readLong()));
    Codec<LocalTime> time =
        add(
            LocalTime.class,
            (out, value) -> out.writeLong(value.toNanoOfDay()),
            in -> LocalTime.ofNanoOfDay(in.readLong()));
    Codec<LocalDateTime> dateTime =
        add(
            LocalDateTime.class,
            (out, value) -> {
              date.write(out, value.toLocalDate());
              time.write(out, value.toLocalTime());
            },
            in -> LocalDateTime.of(date.read(in), time.read(in)));
    Codec<ZoneOffset> offset =
        add(
            ZoneOffset.class,
            (out, value) -> out.writeInt(value.getTotalSeconds()),
            in -> ZoneOffset.ofTotalSeconds(in.readInt()));
    Codec<ZoneId> zone =
        add(
            ZoneId.class,
            (out, value) -> out.writeString(value.getId()),
            in -> ZoneId.of(in.readString()));
    add(
        OffsetTime.class,
        (out, value) -> {
          time.write(out, value.toLocalTime());
          offset.write(out, value.getOffset());
        },
        in -> OffsetTime.of(time.read(in), offset.read(in)));
    add(
        OffsetDateTime.class,
        (out, value) -> {
          dateTime.write(out, value.toLocalDateTime());
          offset.write(out, value.getOffset());
        },
        in -> OffsetDateTime.of(dateTime.read(in), offset.read(in)));
    add(
        ZonedDateTime.class,
        (out, value) -> {
          dateTime.write(out, value.toLocalDateTime());
          offset.write(out, value.getOffset());
          zone.write(out, value.getZone());
        },
        in -> ZonedDateTime.ofInstant(dateTime.read(in), offset.read(in), zone.read(in)));
  }

  private static int readNanos(WireReader in) {
    long nanos = in.readLong();
    if (nanos < 0 || nanos >= 1_000_000_000) {
      throw in.outOfRange(nanos, "nanoseconds");
    }
    return (int) nanos;
  }

  private static <T> Codec<T> add(
      Class<T> type, BiConsumer<WireWriter, T> writer, Function<WireReader, T> reader) {
    Codec<T> codec = new ScalarCodec<>(Labels.ofScalar(type), type, writer, reader);
    BY_CLASS.put(type, codec);

    return codec;
  }
}
