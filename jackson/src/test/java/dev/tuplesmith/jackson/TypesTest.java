package dev.tuplesmith.jackson;

import static dev.tuplesmith.jackson.Json.PLAIN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.Open;
import dev.tuplesmith.annotations.StreamSchema;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.URI;
import java.time.Instant;
import java.time.YearMonth;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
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
          date      | 1767225600123                            | '2026-01-01T00:00:00.123Z'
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
          any       | {'a':[1,0.5,0.1234567890123456789,null]} |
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
          single | 1e39                          | : expected a number that a float
          real   | 9007199254740993              | : expected a number that a double
          real   | 0.1234567890123456789         | : expected a number that a double
          real   | 1e-400                        | : expected a number that a double
          real   | 1e400                         | : expected a number that a double
          real   | '1.5'                         | : expected a number that a double
          tiny   | 200                           | : expected a whole number that fits a byte
          letter | 'ab'                          | : expected one character
          id     | '1-2-3-4-5'                   | : expected a UUID
          date   | '2026-01-01T00:00:00.000001Z' | : expected a time
          time   | 1767225600                    | : expected a time
          time   | '2026-01-01T00:00:00'         | : expected a time
          bytes  | 'A?'                          | : expected bytes in Base64
          link   | 'a b'                         | : the value is refused: the adapter of URI failed
          set    | [1,2,1]                       | [2]: the set already has this element
          sorted | {'1':true,'1.0':true}         | .1.0: it is given twice
          sorted | {'x':true}                    | .x: expected a whole number
          pairs  | [[{'radius':1}]]              | [0]: expected an array of a key and a value
          shape  | {'Square':{}}                 | : expected one of the cases
          shape  | {}                            | : expected an object with just one
          shape  | {'Circle':{}}                 | .Circle.radius: it is required
          """)
  void isRefused(String field, String json, String message) {
    assertThatThrownBy(() -> read(field, json))
        .isInstanceOf(MismatchedInputException.class)
        .hasMessageContaining("Sample: " + field + message);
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
