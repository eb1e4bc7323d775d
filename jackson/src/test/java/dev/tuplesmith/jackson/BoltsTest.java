package dev.tuplesmith.jackson;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.Sensitive;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.testing.BoltHarness;
import java.util.List;
import java.util.Map;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.apache.storm.utils.Utils;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoltsTest {
  private static final Fields KAFKA = new Fields("topic", "offset", "key", "value");
  private static final String SALE = "{\"shop\":\"thé\",\"cents\":5}";

  @StreamSchema
  record Sale(String shop, long cents) {}

  @StreamSchema
  record Login(String user, @Sensitive int pin) {
    @Override
    public String toString() {
      return BoltsTest_LoginTuple.SCHEMA.show(this);
    }
  }

  static final class Basket {
    public List<String> items = List.of();
    public @Nullable Object more;
  }

  @StreamSchema
  record Visit(Basket basket) {}

  private static BoltHarness parser(Schema<?> schema) {
    ParseJson<?> bolt = new ParseJson<>(schema, ObjectMapper::new).keeping("offset", "absent");
    return BoltHarness.of(Utils.javaDeserialize(Utils.javaSerialize(bolt), ParseJson.class))
        .input(KAFKA)
        .start();
  }

  private static DeadLetter letterFor(Schema<?> schema, @Nullable Object value) {
    try (BoltHarness bolt = parser(schema)) {
      Tuple input = bolt.send(new Values("sales", 3L, null, value));

      assertThat(bolt.emits()).hasSize(1);
      assertThat(bolt.acked()).containsExactly(input);
      return bolt.emitted(DeadLetter.stream()).get(0);
    }
  }

  @Test
  void parsesTextAndBytes() {
    try (BoltHarness bolt = parser(BoltsTest_SaleTuple.SCHEMA)) {
      bolt.send(new Values("sales", 1L, null, SALE + "\r\n"));
      bolt.send(new Values("sales", 2L, null, SALE.getBytes(UTF_8)));

      assertThat(bolt.emitted(BoltsTest_SaleTuple.SCHEMA))
          .containsExactly(new Sale("thé", 5), new Sale("thé", 5));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
                                        | expected text or bytes, found null
          ``                            | the input is empty
          ` `                           | the input is empty
          null                          | expected an object, found null
          {"shop":"a","cents":5}{}      | more follows the value
          {"shop":"a","cents":5} thanks | more follows the value
          {"shop":"a","cents":5}]       | more follows the value
          {"shop":"a","cents":5         | not valid JSON at 1:22: Unexpected end-of-input
          {"shop":"a"}                  | cents: it is required, but is missing
          {"shop":"a","cents":0.5}      | cents: expected a whole number
          [1]                           | Cannot deserialize
          """)
  void anythingElseIsADeadLetter(@Nullable String text, String cause) {
    DeadLetter letter = letterFor(BoltsTest_SaleTuple.SCHEMA, text);

    assertThat(letter.cause()).startsWith(cause);
    assertThat(letter.text()).isEqualTo(text);
    assertThat(letter.origin()).isEqualTo(Map.of("offset", "3"));
  }

  @Test
  void badBytesAreKeptAsTheyCame() {
    byte[] bytes = {'{', '"', (byte) 0xff, '"'};

    assertThat(letterFor(BoltsTest_SaleTuple.SCHEMA, bytes).bytes()).isEqualTo(bytes);
  }

  @Test
  void aValueThatNoWorkerCouldSendIsADeadLetter() {
    String deep = "[".repeat(300) + "]".repeat(300);

    assertThat(letterFor(BoltsTest_VisitTuple.SCHEMA, "{\"basket\":{\"items\":[null]}}").cause())
        .contains("basket.items", "null");
    assertThat(
            letterFor(BoltsTest_VisitTuple.SCHEMA, "{\"basket\":{\"more\":" + deep + "}}").cause())
        .contains("deeper than 200");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "hunter2",
        "\"hunter2\"",
        "{\"user\":\"a\",\"pin\":\"hunter2\"}",
        "{\"user\":\"a\",\"pin\":hunter2}",
        "{\"user\":\"a\",\"pin\":1} hunter2"
      })
  void aDeadLetterShowsNoSecret(String text) {
    DeadLetter letter = letterFor(BoltsTest_LoginTuple.SCHEMA, text);

    assertThat(letter.text()).isEqualTo(text);
    assertThat(letter + " " + DeadLetterTuple.values(letter)).doesNotContain("hunter2");
  }

  @Test
  void formatsAValueForKafka() {
    FormatJson<Sale> format =
        new FormatJson<>(BoltsTest_SaleTuple.SCHEMA, ObjectMapper::new)
            .keyedBy(BoltsTest_SaleTuple.Keys.SHOP);
    try (BoltHarness bolt = BoltHarness.of(format).input(BoltsTest_SaleTuple.SCHEMA).start()) {
      bolt.send(BoltsTest_SaleTuple.SCHEMA, new Sale("thé", 5));

      assertThat(bolt.emitted(JsonMessageTuple.SCHEMA))
          .containsExactly(new JsonMessage("thé", SALE));
    }
  }

  @SuppressWarnings("DoNotCallSuggester")
  static final class Moody {
    public int getMood() {
      throw new IllegalStateException("not today");
    }
  }

  @StreamSchema
  record Diary(Moody author) {}

  @Test
  void aValueThatCannotBeWrittenIsADeadLetter() {
    FormatJson<Diary> format = new FormatJson<>(BoltsTest_DiaryTuple.SCHEMA, ObjectMapper::new);
    try (BoltHarness bolt = BoltHarness.of(format).input(BoltsTest_DiaryTuple.SCHEMA).start()) {
      bolt.send(BoltsTest_DiaryTuple.SCHEMA, new Diary(new Moody()));

      assertThat(bolt.emitted(DeadLetter.stream()))
          .map(DeadLetter::cause)
          .containsExactly("author.mood: not today");
    }
  }
}
