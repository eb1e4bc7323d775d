package dev.tuplesmith.internal.codec;

import dev.tuplesmith.annotations.StreamSchema;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.URI;
import java.net.URL;
import java.nio.ByteBuffer;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.DayOfWeek;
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
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Date;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.Properties;
import java.util.SortedMap;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.Vector;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import org.apache.storm.shade.net.minidev.json.JSONValue;
import org.jspecify.annotations.NullUnmarked;

/** Each kind of type in format 2, each tag of an open value, and each of the JDK's collections. */
@NullUnmarked
@StreamSchema(name = "dev.tuplesmith.wire.EveryClass")
@SuppressWarnings({"JavaUtilDate", "JdkObsolete"})
final class EveryClass {
  static class Parent {
    int level = 1;
  }

  @StreamSchema(name = "dev.tuplesmith.wire.EveryClass.Child")
  static final class Child extends Parent {
    String name = "child";
  }

  Parent exact;
  Parent subclass;
  Parent absent;
  Date date;
  Optional<String> optional;
  OptionalInt optionalInt;
  URI uri;
  EnumSet<DayOfWeek> days;
  EnumMap<DayOfWeek, Integer> hours;
  SortedMap<String, String[]> headers;
  List<Object> scalars;
  Object[] containers;
  Object json;
  String last;

  /** What the golden files hold, so it must not change. */
  static EveryClass golden() {
    EveryClass value = new EveryClass();
    value.exact = new Parent();
    value.subclass = new Child();
    value.date = new Timestamp(1);
    value.optional = Optional.empty();
    value.optionalInt = OptionalInt.of(-1);
    value.uri = URI.create("urn:a");
    value.days = EnumSet.of(DayOfWeek.MONDAY);
    value.hours = new EnumMap<>(Map.of(DayOfWeek.SUNDAY, 0));
    value.headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    value.headers.put("Host", new String[] {"a", null});
    value.scalars = scalars();
    value.containers = containers();
    value.json = JSONValue.parse("{\"a\":[1,null]}");
    value.last = "end";
    return value;
  }

  private static List<Object> scalars() {
    LocalDateTime time = LocalDateTime.of(2020, 2, 29, 1, 2, 3);
    ZoneOffset offset = ZoneOffset.ofHours(1);
    try {
      return Arrays.asList(
          null,
          "s",
          1,
          2L,
          3.0,
          true,
          4f,
          (short) 5,
          (byte) 6,
          'c',
          BigDecimal.TEN,
          BigInteger.TWO,
          new UUID(7, 8),
          new Date(9),
          Instant.EPOCH,
          Duration.ZERO,
          Period.ZERO,
          Year.of(1),
          YearMonth.of(1, 2),
          MonthDay.of(3, 4),
          LocalDate.EPOCH,
          LocalTime.NOON,
          time,
          offset,
          OffsetTime.of(LocalTime.NOON, offset),
          OffsetDateTime.of(time, offset),
          ZonedDateTime.of(time, offset),
          ZoneId.of("UTC"),
          new byte[] {1},
          new boolean[] {true},
          new short[] {2},
          new char[] {'d'},
          new int[] {3},
          new long[] {4},
          new float[] {5},
          new double[] {6},
          new String[] {"t"},
          new java.sql.Date(1),
          new Time(2),
          new Timestamp(3),
          URI.create("urn:b"),
          new URL("file:/c"),
          InetAddress.getByAddress(new byte[4]),
          InetAddress.getByAddress(new byte[16]),
          ByteBuffer.wrap(new byte[] {7}));
    } catch (java.io.IOException e) {
      throw new AssertionError(e);
    }
  }

  private static Object[] containers() {
    return new Object[] {
      new ArrayList<>(List.of(1)),
      new LinkedList<>(),
      new ArrayDeque<>(),
      new Vector<>(),
      new Stack<>(),
      new ConcurrentLinkedQueue<>(),
      new ConcurrentLinkedDeque<>(),
      Collections.synchronizedList(new ArrayList<>()),
      new CopyOnWriteArrayList<>(),
      new LinkedHashSet<>(List.of("a", "b")),
      new HashSet<>(),
      ConcurrentHashMap.newKeySet(),
      Collections.synchronizedSet(new HashSet<>()),
      new CopyOnWriteArraySet<>(),
      new LinkedHashMap<>(Map.of(1, 2)),
      new HashMap<>(),
      new ConcurrentHashMap<>(),
      new Hashtable<>(),
      new Properties(),
      Collections.synchronizedMap(new HashMap<>()),
      new TreeSet<>(List.of(1, 2)),
      new ConcurrentSkipListSet<String>(Comparator.naturalOrder()),
      new PriorityQueue<String>(Comparator.reverseOrder()),
      new TreeMap<>(String.CASE_INSENSITIVE_ORDER.reversed()),
      new ConcurrentSkipListMap<>(),
      new Object[] {new Child()}
    };
  }
}
