package dev.tuplesmith.internal.codec;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.annotations.Subtypes;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.joda.time.Days;
import org.joda.time.Duration;
import org.joda.time.Interval;
import org.joda.time.LocalDate;
import org.joda.time.LocalDateTime;
import org.joda.time.LocalTime;
import org.joda.time.MonthDay;
import org.joda.time.MutableDateTime;
import org.joda.time.Period;
import org.joda.time.PeriodType;
import org.joda.time.YearMonth;
import org.joda.time.chrono.ISOChronology;

/** What format 3 added. Its golden files hold {@link #golden}, so none of this may change. */
@StreamSchema
@Subtypes({Handed.Card.class, Handed.Cash.class})
record Handed(
    Page page,
    Ticket ticket,
    List<Payment> payments,
    List<Object> times,
    List<Date> dates,
    Locale locale,
    String last) {
  record Page(String title, String cookie) {}

  public static final class PageSerializer extends Serializer<Page> {
    @Override
    public void write(Kryo kryo, Output output, Page page) {
      output.writeString(page.title);
    }

    @Override
    public Page read(Kryo kryo, Input input, Class<? extends Page> type) {
      return new Page(input.readString(), "");
    }
  }

  @StreamSchema
  interface Ticket {
    int id();
  }

  @StreamSchema
  interface Seat extends Ticket {
    String row();
  }

  interface Payment {}

  record Card(String number) implements Payment {}

  enum Cash implements Payment {
    COIN,
    NOTE
  }

  @SuppressWarnings({"deprecation", "JavaUtilDate", "JodaConstructors", "JodaNewPeriod"})
  static Handed golden() {
    DateTimeZone tokyo = DateTimeZone.forID("Asia/Tokyo");
    return new Handed(
        new Page("title", ""),
        Handed_SeatTuple.of(7, "F"),
        List.of(new Card("4111"), Cash.NOTE),
        List.of(
            new DateTime(-1234567890123L, tokyo),
            new MutableDateTime(1, DateTimeZone.forOffsetMillis(-1234)),
            new org.joda.time.Instant(2),
            new Duration(3),
            new Interval(4, 5, DateTimeZone.UTC),
            new Period(0, 0, 0, 1, 0, 0, 0, 1500, PeriodType.dayTime()),
            new LocalDate(-44, 3, 15),
            new LocalTime(23, 59, 59, 999),
            new LocalDateTime(12020, 2, 29, 1, 2, 3, 4),
            new YearMonth(2020, 2),
            new MonthDay(2, 29),
            Days.days(-6),
            tokyo,
            ISOChronology.getInstance(tokyo)),
        List.of(
            new Date(0),
            new java.sql.Date(1),
            new Time(2),
            Timestamp.from(Instant.ofEpochSecond(3, 4))),
        new Locale("en_US", "a/b"),
        "end");
  }
}
