package dev.tuplesmith.internal.json.tree;

import java.time.DateTimeException;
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
import java.util.Base64;
import java.util.Date;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The JSON form of each scalar, and of bytes. */
@SuppressWarnings("JavaUtilDate")
public final class JsonScalars {
  /** A type that is a string in JSON. The parser gives null, or throws, for a bad one. */
  private record Spelling(String expected, Function<String, @Nullable Object> parser) {}

  private static final Map<Class<?>, Spelling> SPELLINGS = new HashMap<>();

  static {
    spell(Character.class, "one character", text -> text.length() == 1 ? text.charAt(0) : null);
    spell(UUID.class, "a UUID", JsonScalars::uuid);
    spell(byte[].class, "bytes in Base64", Base64.getDecoder()::decode);
    spell(Date.class, "a time such as 2026-01-31T12:00:00.123Z", JsonScalars::date);
    spell(Instant.class, "a time such as 2026-01-31T12:00:00Z", Instant::parse);
    spell(Duration.class, "a duration such as PT1M30S", Duration::parse);
    spell(Period.class, "a period such as P1Y2M3D", Period::parse);
    spell(Year.class, "a year such as \"2026\"", text -> Year.of(Integer.parseInt(text)));
    spell(YearMonth.class, "a month such as 2026-01", JsonScalars::yearMonth);
    spell(MonthDay.class, "a day such as --01-31", MonthDay::parse);
    spell(LocalDate.class, "a date such as 2026-01-31", LocalDate::parse);
    spell(LocalTime.class, "a time such as 12:00:00", LocalTime::parse);
    spell(LocalDateTime.class, "a time such as 2026-01-31T12:00:00", LocalDateTime::parse);
    spell(OffsetTime.class, "a time such as 12:00:00+01:00", OffsetTime::parse);
    spell(OffsetDateTime.class, "a time such as 2026-01-31T12:00:00+01:00", OffsetDateTime::parse);
    spell(
        ZonedDateTime.class,
        "a time such as 2026-01-31T12:00:00+01:00[Europe/Paris]",
        ZonedDateTime::parse);
    spell(ZoneId.class, "a time zone such as Europe/Paris", ZoneId::of);
    spell(ZoneOffset.class, "an offset such as +01:00", ZoneOffset::of);
  }

  private JsonScalars() {}

  /** Whether the class is one of {@code java.time} that has a form. */
  public static boolean isTime(Class<?> type) {
    return type.getPackageName().equals("java.time")
        && (SPELLINGS.containsKey(type) || ZoneId.class.isAssignableFrom(type));
  }

  public static Object write(Object value) {
    if (value instanceof String || value instanceof Boolean) {
      return value;
    } else if (value instanceof Double || value instanceof Float) {
      // JSON has no NaN or infinity, and Storm would write the latter as null.
      return Double.isFinite(((Number) value).doubleValue()) ? value : value.toString();
    } else if (value instanceof Number) {
      return value;
    } else if (value instanceof byte[] bytes) {
      return Base64.getEncoder().encodeToString(bytes);
    }
    return (value instanceof Date date ? Instant.ofEpochMilli(date.getTime()) : value).toString();
  }

  public static <T> T read(Class<T> type, @Nullable Object json) {
    return type.cast(json != null && json.getClass() == type ? json : convert(type, json));
  }

  /** Reads a scalar that stands in a string whatever its type, as a map's key does. */
  public static <T> T readName(Class<T> type, String name) {
    if (type == Boolean.class && (name.equals("true") || name.equals("false"))) {
      return type.cast(Boolean.valueOf(name));
    }
    return read(type, Number.class.isAssignableFrom(type) ? JsonNumbers.parse(name) : name);
  }

  private static Object convert(Class<?> type, @Nullable Object json) {
    if (Number.class.isAssignableFrom(type)) {
      return JsonNumbers.read(type, json);
    } else if (type == Date.class && json instanceof Number) {
      // Jackson writes a Date so.
      return new Date(read(Long.class, json));
    }
    Spelling spelling = SPELLINGS.get(type);
    if (spelling == null) {
      throw JsonMisfit.expected(type == Boolean.class ? "true or false" : "a string", json);
    }
    Object value;
    try {
      value = json instanceof String text ? spelling.parser().apply(text) : null;
    } catch (DateTimeException | IllegalArgumentException | ArithmeticException e) {
      value = null;
    }
    if (value == null) {
      throw JsonMisfit.expected(spelling.expected(), json);
    }
    return value;
  }

  /** The JDK's parser also takes 1-2-3-4-5, and cuts a group that is too long. */
  private static @Nullable UUID uuid(String text) {
    UUID uuid = UUID.fromString(text);
    return uuid.toString().equalsIgnoreCase(text) ? uuid : null;
  }

  private static @Nullable Date date(String text) {
    Instant instant = Instant.parse(text);
    Date date = Date.from(instant);
    return date.toInstant().equals(instant) ? date : null;
  }

  /** Its parser wants a sign before a year of five digits, which its toString does not write. */
  private static YearMonth yearMonth(String text) {
    return YearMonth.parse(text.indexOf('-') > 4 && text.charAt(0) != '+' ? '+' + text : text);
  }

  private static void spell(
      Class<?> type, String expected, Function<String, @Nullable Object> parser) {
    SPELLINGS.put(type, new Spelling(expected, parser));
  }
}
