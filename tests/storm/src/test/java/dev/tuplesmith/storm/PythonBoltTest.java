package dev.tuplesmith.storm;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.UInt64Value;
import dev.tuplesmith.Schema;
import dev.tuplesmith.TypeAdapter;
import dev.tuplesmith.annotations.Adapters;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.storm.fixtures.Chain;
import dev.tuplesmith.storm.fixtures.EmbeddedStorm;
import dev.tuplesmith.storm.fixtures.Feed;
import dev.tuplesmith.storm.fixtures.Sink;
import dev.tuplesmith.topology.TwoWayMultilangSerializer;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.URI;
import java.net.URL;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.sql.Timestamp;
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
import java.util.Collections;
import java.util.Currency;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.task.ShellBolt;
import org.apache.storm.topology.IRichBolt;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.NullUnmarked;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** A real Python process emits each tuple that it gets. It needs {@code python3} on the path. */
@NullUnmarked
@SuppressWarnings({
  "JavaUtilDate",
  "ArrayRecordComponent",
  "UnusedVariable",
  "NonApiType",
  "FloatingPointLiteralPrecision"
})
class PythonBoltTest {
  record Numbers(
      boolean flag,
      byte tiny,
      short small,
      int whole,
      long wide,
      float single,
      double real,
      BigInteger integer,
      BigDecimal decimal) {}

  record Times(
      Date date,
      Instant instant,
      Duration duration,
      Period period,
      Year year,
      YearMonth month,
      MonthDay monthDay,
      LocalDate day,
      LocalTime time,
      LocalDateTime local,
      OffsetTime offsetTime,
      OffsetDateTime offsetDateTime,
      ZonedDateTime zoned,
      ZoneId zone,
      ZoneOffset offset) {}

  record BuiltIn(
      URI uri,
      URL url,
      InetAddress address,
      ByteBuffer buffer,
      Timestamp stamp,
      java.sql.Date sqlDate,
      java.sql.Time sqlTime,
      Locale locale,
      Currency currency,
      AtomicLong counter,
      OptionalInt some,
      OptionalDouble none) {}

  sealed interface Shape {}

  record Circle(int radius) implements Shape {}

  enum Marker implements Shape {
    DOT
  }

  static class Account {
    private final Map<String, String[]> headers = new HashMap<>(Map.of("k", new String[] {"v"}));
    private final Optional<Marker> marker = Optional.of(Marker.DOT);
  }

  static final class PatternAdapter implements TypeAdapter<Pattern, String> {
    @Override
    public String toWire(Pattern pattern) {
      return pattern.pattern();
    }

    @Override
    public Pattern fromWire(String regex) {
      return Pattern.compile(regex);
    }
  }

  @StreamSchema
  @Adapters(PatternAdapter.class)
  interface Everything {
    Numbers numbers();

    Times times();

    BuiltIn builtIn();

    String text();

    char letter();

    UUID id();

    byte[] bytes();

    double[] reals();

    List<Shape> shapes();

    Set<Marker> markers();

    Map<Long, @Nullable String> byNumber();

    Map<Circle, Integer> byRecord();

    TreeSet<String> sorted();

    Map<String, Object> parsed();

    Account account();

    Pattern pattern();

    UInt64Value message();

    Optional<String> absent();
  }

  private static Everything everything() throws IOException {
    ZonedDateTime at = ZonedDateTime.parse("2026-10-25T02:30:00.000000001+01:00[Europe/Paris]");
    return PythonBoltTest_EverythingTuple.builder()
        .numbers(
            new Numbers(
                true,
                (byte) -128,
                (short) 300,
                Integer.MIN_VALUE,
                Long.MAX_VALUE,
                0.1f,
                0.1 + 0.2,
                BigInteger.TEN.pow(30).add(BigInteger.ONE),
                new BigDecimal("19.99")))
        .times(
            new Times(
                new Date(-1),
                at.toInstant(),
                Duration.ofNanos(-1),
                Period.of(1, -2, 3),
                Year.from(at),
                YearMonth.from(at),
                MonthDay.from(at),
                at.toLocalDate(),
                at.toLocalTime(),
                at.toLocalDateTime(),
                OffsetTime.from(at),
                at.toOffsetDateTime(),
                at,
                at.getZone(),
                at.getOffset()))
        .builtIn(
            new BuiltIn(
                URI.create("urn:a"),
                URI.create("file:/a").toURL(),
                InetAddress.getLoopbackAddress(),
                ByteBuffer.wrap(new byte[] {7}),
                Timestamp.from(at.toInstant()),
                new java.sql.Date(5),
                new java.sql.Time(6),
                Locale.CANADA_FRENCH,
                Currency.getInstance("EUR"),
                new AtomicLong(8),
                OptionalInt.of(9),
                OptionalDouble.empty()))
        .text("née \"語\" 😀\nend\n\0/\\")
        .letter('\ud83d')
        .id(new UUID(1, -2))
        .bytes(new byte[] {1, -1})
        .reals(
            new double[] {
              -0.0, 2e23, Double.MIN_VALUE, Double.MAX_VALUE, Double.NaN, Double.NEGATIVE_INFINITY
            })
        .shapes(List.of(new Circle(1), Marker.DOT))
        .markers(Set.of(Marker.DOT))
        .byNumber(Collections.singletonMap(-1L, null))
        .byRecord(Map.of(new Circle(2), 3))
        .sorted(new TreeSet<>(Set.of("b", "a")))
        .parsed(Map.of("a", List.of(1, 3_000_000_000L, 0.5, "b", Map.of("c", true))))
        .account(new Account())
        .pattern(Pattern.compile("a+"))
        .message(UInt64Value.of(-1))
        .build();
  }

  static final class Echo extends ShellBolt implements IRichBolt {
    private static final long serialVersionUID = 1;

    Echo() {
      super("python3", Path.of("src/test/resources/echo.py").toAbsolutePath().toString());
      changeChildCWD(false);
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      PythonBoltTest_EverythingTuple.SCHEMA.stream().declare(declarer);
    }

    @Override
    public Map<String, Object> getComponentConfiguration() {
      return Map.of();
    }
  }

  @Test
  void everyTypeComesBackEqualAndAMisfitGoesOnAsItWas() throws Exception {
    Schema<Everything> schema = PythonBoltTest_EverythingTuple.SCHEMA;
    Everything sent = everything();
    Everything spoilt = PythonBoltTest_EverythingTuple.builder(sent).text("spoil").build();
    Sink sink = new Sink();
    StormTopology topology =
        new Chain(Feed.typed(schema, List.of(sent, spoilt))).then("echo", new Echo()).into(sink);
    Config conf = new Config();
    conf.put(Config.TOPOLOGY_MULTILANG_SERIALIZER, TwoWayMultilangSerializer.class.getName());

    try (var running = EmbeddedStorm.run(topology, conf)) {
      List<Tuple> received = sink.take(2);

      assertThat(schema.from(received.get(0))).isEqualTo(sent);
      assertThat(received.get(1).getValues())
          .hasSize(schema.fields().size())
          .containsOnly("spoilt");
    }
  }
}
