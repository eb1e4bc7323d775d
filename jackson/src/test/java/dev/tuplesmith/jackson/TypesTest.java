package dev.tuplesmith.jackson;

import static dev.tuplesmith.jackson.Json.PLAIN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.protobuf.SourceContext;
import com.google.protobuf.Timestamp;
import dev.tuplesmith.TypeAdapter;
import dev.tuplesmith.annotations.Adapters;
import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.Open;
import dev.tuplesmith.annotations.StreamSchema;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.NullUnmarked;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@NullUnmarked
@SuppressWarnings({"JavaUtilDate", "NonApiType"})
class TypesTest {
  sealed interface Shape {}

  record Circle(int radius) implements Shape {}

  enum Marker implements Shape {
    DOT
  }

  interface Left {
    record Twin(int left) implements Shape {}
  }

  interface Right {
    record Twin(int right) implements Shape {}
  }

  public static class Point {
    public int x;
  }

  /** It has no properties. */
  static final class Headers {
    @SuppressWarnings("UnusedVariable")
    private final Map<String, String[]> values = new HashMap<>();
  }

  /** Jackson cannot call its constructor. */
  static final class Money {
    private final long cents;

    Money(long euros, long cents) {
      this.cents = 100 * euros + cents;
    }

    public long getCents() {
      return cents;
    }
  }

  public static final class Filter {
    private final Pattern pattern;

    Filter(Pattern pattern) {
      this.pattern = pattern;
    }
  }

  public static final class FilterAdapter implements TypeAdapter<Filter, FilterAdapter.Wire> {
    public record Wire(String regex, int flags) {}

    @Override
    public Wire toWire(Filter filter) {
      return new Wire(filter.pattern.pattern(), filter.pattern.flags());
    }

    @Override
    public Filter fromWire(Wire wire) {
      return new Filter(Pattern.compile(wire.regex(), wire.flags()));
    }
  }

  @Adapters(FilterAdapter.class)
  @StreamSchema
  interface Sample {
    Optional<Float> single();

    Optional<Double> real();

    Optional<Byte> tiny();

    Optional<BigDecimal> decimal();

    Optional<Character> letter();

    Optional<UUID> id();

    Optional<Date> date();

    Optional<Instant> time();

    Optional<YearMonth> month();

    Optional<byte[]> bytes();

    Optional<URI> link();

    Optional<Set<Integer>> set();

    Optional<TreeMap<Long, Boolean>> sorted();

    Optional<Map<Circle, String>> pairs();

    Optional<Map<OptionalInt, String>> optionals();

    Optional<Shape> shape();

    Optional<Map<String, Object>> any();

    Optional<Point> point();

    Optional<int[]> counts();

    Optional<Map<LocalDate, Duration>> days();

    Optional<ImmutableMap<String, ImmutableList<YearMonth>>> frozen();

    Optional<Headers> headers();

    Optional<Money> money();

    Optional<Filter> include();

    Optional<SourceContext> source();

    Optional<Timestamp> stamp();

    @Opaque
    @Nullable List<Point> opaque();
  }

  private static final Json TERSE =
      Json.with(
          builder ->
              builder.defaultPropertyInclusion(
                  JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, null)));

  private static Sample read(String field, String json) throws IOException {
    return TERSE.read("{'" + field + "':" + json + "}", Sample.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          single    | 0.1                                      |
          single    | 0.10000000149011612                      | 0.1
          single    | '-Infinity'                              |
          real      | -0.0                                     |
          real      | 0.10000000000000001                      | 0.1
          real      | 5e-324                                   | 4.9E-324
          real      | 3                                        | 3.0
          real      | 'NaN'                                    |
          decimal   | 1.500                                    |
          decimal   | '0.1234567890123456789012345'            | 0.1234567890123456789012345
          single    | 3.14159265                               | 3.1415927
          real      | '1.5'                                    | 1.5
          date      | '2026-01-01T00:00:00.123+0000'           | 1767225600123
          date      | '2026-01-01'                             | 1767225600000
          set       | [3,1,2]                                  |
          counts    | [1,'2',3.0]                              | [1,2,3]
          days      | {'2026-01-31':'PT1S'}                    |
          frozen    | {'a':['2026-01']}                        |
          headers   | {'values':{'a':['b']}}                   |
          money     | {'cents':5}                              |
          include   | {'regex':'a','flags':2}                  |
          source    | {'fileName':'a.proto'}                   | {'file_name':'a.proto'}
          stamp     | {'seconds':1,'nanos':2}                  |
          stamp     | '1970-01-01T00:00:01.5Z'                 | {'seconds':1,'nanos':500000000}
          time      | '2026-01-01T01:00:00+01:00'              | '2026-01-01T00:00:00Z'
          month     | '12026-01'                               |
          bytes     | 'Af8='                                   |
          link      | 'urn:a'                                  |
          sorted    | {'10':true,'9':false}                    | {'9':false,'10':true}
          sorted    | [[1,true]]                               | {'1':true}
          pairs     | [[{'radius':1},'a']]                     |
          optionals | [[null,'a'],[1,'b']]                     |
          shape     | {'Circle':{'radius':1}}                  |
          shape     | {'Marker':'DOT'}                         |
          any       | {'a':[1,0.5,null]}                       |
          point     | {'x':1}                                  |
          opaque    | [{'x':1}]                                |
          """)
  void isReadAndWritten(String field, String json, String written) throws IOException {
    assertThat(TERSE.write(read(field, json)))
        .isEqualTo("{'" + field + "':" + Objects.requireNonNullElse(written, json) + "}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          single | 16777217                      | : expected a number that a float holds without rounding
          single | 1e39                          | : expected a number in the range
          real   | 9007199254740993              | : expected a number that a double
          real   | 1e-400                        | : expected a number in the range
          real   | '1e400'                       | : expected a number in the range
          counts | [1,7.5]                       | [1]: expected a whole number
          tiny   | 200                           | : expected a whole number that fits a byte
          date   | '2026-01-01T00:00:00.000001Z' | : expected a time
          time   | 1767225600                    | : expected a time
          time   | '2026-01-01T00:00:00'         | : expected a time
          pairs  | [[{'radius':1}]]              | [0]: expected an array of a new key
          pairs  | {'a':'b'}                     | : expected an array of pairs
          shape  | {'Square':{}}                 | : Could not resolve type id
          shape  | {'Circle':{'radius':0.5}}     | .radius: expected a whole number
          source | {'other':1}                   | : the value is refused
          """)
  void isRefused(String field, String json, String message) {
    assertThatThrownBy(() -> read(field, json))
        .isInstanceOfSatisfying(
            MismatchedInputException.class,
            e -> assertThat(Errors.describe(e)).startsWith(field + message));
  }

  @Test
  void theMappersModulesWinAlsoInACopy() throws IOException {
    Json json =
        new Json(TERSE.mapper().copy().registerModules(new JavaTimeModule(), new Jdk8Module()));
    Sample sample = json.read("{'time':1767225600,'optionals':[[1,'a']]}", Sample.class);

    assertThat(sample.time()).contains(Instant.parse("2026-01-01T00:00:00Z"));
    assertThat(json.write(sample)).contains("'time':1767225600.000000000", "'month':null");
  }

  @Test
  void aLenientMapperReadsProtobufsStandardJson() throws IOException {
    Json lenient = Json.with(b -> b.disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES));

    assertThat(lenient.read("{'source':{'fileName':'a','other':1}}", Sample.class).source())
        .map(SourceContext::getFileName)
        .contains("a");
  }

  @Test
  void casesWithOneSimpleNameStayApart() throws IOException {
    for (Shape twin : List.of(new Left.Twin(1), new Right.Twin(2))) {
      Sample sample = TypesTest_SampleTuple.builder().shape(twin).build();

      assertThat(PLAIN.read(PLAIN.write(sample), Sample.class)).isEqualTo(sample);
    }
  }

  @Test
  void valuesHaveTheClassesThatJacksonGives() throws IOException {
    assertThat(read("any", "{'a':[1,3000000000,0.5,'b',{}]}").any())
        .contains(Map.of("a", List.of(1, 3000000000L, 0.5, "b", Map.of())));
    assertThat(read("opaque", "[{'x':1}]").opaque().get(0).x).isEqualTo(1);
  }

  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
  @JsonSubTypes(@JsonSubTypes.Type(value = Reroute.class, name = "reroute"))
  interface Command {}

  @StreamSchema
  interface Reroute extends Command {
    String flow();
  }

  @StreamSchema
  record Request(@Open Command command, @Open @Nullable Runnable task) {}

  @Test
  void anOpenTypeIsReadIfJacksonKnowsItsSubtypes() throws IOException {
    PLAIN.assertBothWays(
        Request.class,
        new Request(TypesTest_RerouteTuple.of("a"), null),
        "{'command':{'type':'reroute','flow':'a'},'task':null}");
    assertThatThrownBy(() -> PLAIN.read("{'task':{}}", Request.class))
        .hasMessageContainingAll("Runnable", "[\"task\"]");
  }
}
