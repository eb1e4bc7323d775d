package dev.tuplesmith.internal.codec.open;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joda.time.Chronology;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.joda.time.Days;
import org.joda.time.Duration;
import org.joda.time.DurationFieldType;
import org.joda.time.Hours;
import org.joda.time.Instant;
import org.joda.time.Interval;
import org.joda.time.LocalDate;
import org.joda.time.LocalDateTime;
import org.joda.time.LocalTime;
import org.joda.time.Minutes;
import org.joda.time.MonthDay;
import org.joda.time.Months;
import org.joda.time.MutableDateTime;
import org.joda.time.Period;
import org.joda.time.PeriodType;
import org.joda.time.ReadablePartial;
import org.joda.time.Seconds;
import org.joda.time.Weeks;
import org.joda.time.YearMonth;
import org.joda.time.Years;
import org.joda.time.chrono.ISOChronology;
import org.jspecify.annotations.Nullable;

/**
 * Joda's times in the ISO calendar as words: the name of a form, then its parts. Only this class
 * needs Joda, and only a value of Joda's loads it.
 */
@SuppressWarnings({"JodaConstructors", "JodaNewPeriod", "JodaDateTimeConstants"})
final class JodaTimes {
  /** One of its parts is null for a value that words would not carry whole. */
  private record Form<T>(
      Class<T> type, Function<T, Stream<@Nullable Object>> parts, Function<String[], T> parser) {
    Stream<@Nullable Object> partsOf(Object value) {
      return parts.apply(type.cast(value));
    }
  }

  private static final Map<String, Form<?>> FORMS = new HashMap<>();
  private static final PeriodType ALL_FIELDS = PeriodType.standard();

  /** In place of the amount of a field that a period's type lacks. */
  private static final String ABSENT = "-";

  static {
    add(DateTimeZone.class, zone -> Stream.of(idOf(zone)), words -> DateTimeZone.forID(words[1]));
    add(ISOChronology.class, iso -> Stream.of(zoneOf(iso)), words -> iso(words[1]));
    add(Instant.class, at -> Stream.of(at.getMillis()), words -> new Instant(millis(words[1])));
    add(Duration.class, it -> Stream.of(it.getMillis()), words -> new Duration(millis(words[1])));
    add(
        DateTime.class,
        at -> Stream.of(at.getMillis(), zoneOf(at.getChronology())),
        words -> new DateTime(millis(words[1]), iso(words[2])));
    add(
        MutableDateTime.class,
        at ->
            Stream.of(
                at.getMillis(), at.getRoundingField() == null ? zoneOf(at.getChronology()) : null),
        words -> new MutableDateTime(millis(words[1]), iso(words[2])));
    add(
        Interval.class,
        it -> Stream.of(it.getStartMillis(), it.getEndMillis(), zoneOf(it.getChronology())),
        words -> new Interval(millis(words[1]), millis(words[2]), iso(words[3])));
    add(Period.class, JodaTimes::amountsOf, JodaTimes::period);
    addPartial(LocalDate.class, LocalDate::parse);
    addPartial(LocalTime.class, LocalTime::parse);
    addPartial(LocalDateTime.class, LocalDateTime::parse);
    addPartial(YearMonth.class, YearMonth::parse);
    addPartial(MonthDay.class, MonthDay::parse);
    addAmount(Years.class, Years::getYears, Years::years);
    addAmount(Months.class, Months::getMonths, Months::months);
    addAmount(Weeks.class, Weeks::getWeeks, Weeks::weeks);
    addAmount(Days.class, Days::getDays, Days::days);
    addAmount(Hours.class, Hours::getHours, Hours::hours);
    addAmount(Minutes.class, Minutes::getMinutes, Minutes::minutes);
    addAmount(Seconds.class, Seconds::getSeconds, Seconds::seconds);
  }

  private JodaTimes() {}

  static boolean has(Class<?> type) {
    return formOf(type) != null;
  }

  /** Null for a value of another class, of another calendar, or in a zone with rules of its own. */
  static @Nullable String format(Object value) {
    Form<?> form = formOf(value.getClass());
    if (form == null) {
      return null;
    }
    StringBuilder text = new StringBuilder(form.type.getSimpleName());
    for (Object part : form.partsOf(value).toList()) {
      if (part == null) {
        return null;
      }
      text.append(' ').append(part);
    }
    return text.toString();
  }

  static Object parse(String text) {
    String[] words = text.split(" ", -1);
    Form<?> form = FORMS.get(words[0]);
    if (form == null) {
      throw new IllegalArgumentException("not one of Joda's times");
    }
    return form.parser.apply(words);
  }

  private static @Nullable Form<?> formOf(Class<?> type) {
    Class<?> named = DateTimeZone.class.isAssignableFrom(type) ? DateTimeZone.class : type;
    Form<?> form = FORMS.get(named.getSimpleName());
    return form != null && form.type == named ? form : null;
  }

  private static @Nullable String zoneOf(Chronology calendar) {
    return calendar instanceof ISOChronology ? idOf(calendar.getZone()) : null;
  }

  private static @Nullable String idOf(DateTimeZone zone) {
    try {
      return DateTimeZone.forID(zone.getID()).equals(zone) ? zone.getID() : null;
    } catch (IllegalArgumentException unknown) {
      return null;
    }
  }

  private static ISOChronology iso(String zone) {
    return ISOChronology.getInstance(DateTimeZone.forID(zone));
  }

  private static long millis(String digits) {
    return Long.parseLong(digits);
  }

  private static Stream<@Nullable Object> amountsOf(Period period) {
    return IntStream.range(0, ALL_FIELDS.size())
        .mapToObj(ALL_FIELDS::getFieldType)
        .<@Nullable Object>map(field -> period.isSupported(field) ? period.get(field) : ABSENT);
  }

  private static Period period(String[] words) {
    List<Integer> present =
        IntStream.range(0, ALL_FIELDS.size())
            .filter(i -> !words[i + 1].equals(ABSENT))
            .boxed()
            .toList();
    DurationFieldType[] fields =
        present.stream().map(ALL_FIELDS::getFieldType).toArray(DurationFieldType[]::new);
    Period period = new Period(0, PeriodType.forFields(fields));
    for (int i : present) {
      period = period.withField(ALL_FIELDS.getFieldType(i), Integer.parseInt(words[i + 1]));
    }
    return period;
  }

  private static <T extends ReadablePartial> void addPartial(
      Class<T> type, Function<String, T> parser) {
    add(
        type,
        it -> Stream.of(it.getChronology() instanceof ISOChronology ? it.toString() : null),
        words -> parser.apply(words[1]));
  }

  private static <T> void addAmount(
      Class<T> type, Function<T, Integer> amount, Function<Integer, T> maker) {
    add(type, it -> Stream.of(amount.apply(it)), words -> maker.apply(Integer.valueOf(words[1])));
  }

  private static <T> void add(
      Class<T> type, Function<T, Stream<@Nullable Object>> parts, Function<String[], T> parser) {
    FORMS.put(type.getSimpleName(), new Form<>(type, parts, parser));
  }
}
