package dev.tuplesmith.samples.ads;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.jackson.DeadLetter;
import dev.tuplesmith.samples.common.Line;
import dev.tuplesmith.samples.common.LineTuple;
import dev.tuplesmith.testing.BoltHarness;
import java.time.Instant;
import org.apache.storm.tuple.Tuple;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EventLineTest {
  private static final String VIEW =
      """
      {"user_id":"u","page_id":7,"ad_id":"a","ad_type":"mail","event_type":"view",\
      "event_time":1767225600123,"ip_address":"192.0.2.1","other":[]}""";

  private final BoltHarness parse =
      BoltHarness.of(EventLine.parser()).input(LineTuple.SCHEMA).start();

  @AfterEach
  void close() {
    parse.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"1767225600123", "\" 1767225600123 \"", "\"2026-01-01T01:00:00.123+01:00\""})
  void readsAnEvent(String time) {
    parse.send(LineTuple.SCHEMA, new Line(4, VIEW.replace("1767225600123", time)));

    assertThat(parse.emitted(AdEventTuple.SCHEMA))
        .containsExactly(
            new AdEvent(
                4,
                new AdEvent.Visitor("u", "192.0.2.1"),
                "7",
                "a",
                "mail",
                AdEvent.EventType.VIEW,
                Instant.parse("2026-01-01T00:00:00.123Z")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          []}           | [                     | not valid JSON at 1:
          []}           | []}{}                 | more follows the value
          "other"       | "ad_id"               | ad_id: it is given twice
          "ad_id"       | "ad"                  | ad_id: it is required, but is missing
          "a"           | null                  | ad_id: it is required, but is null
          "a"           | ""                    | ad_id: expected a line of text
          "a"           | ["a"]                 | ad_id: expected a line of text
          "view"        | "hover"               | event_type: Cannot deserialize
          "view"        | 0                     | event_type: Cannot deserialize
          1767225600123 | "20260101000001"      | event_time: expected epoch milliseconds
          1767225600123 | 202601010000          | event_time: expected epoch milliseconds
          1767225600123 | 1767225600            | event_time: expected epoch milliseconds
          1767225600123 | 1767225600123456      | event_time: expected epoch milliseconds
          1767225600123 | "2026-01-01T00:00:00" | event_time: expected epoch milliseconds
          """)
  void sendsABadLineToTheErrorStreamAndAcksIt(String good, String bad, String cause) {
    Tuple line = parse.send(LineTuple.SCHEMA, new Line(4, VIEW.replace(good, bad)));

    assertThat(parse.emits()).hasSize(1);
    BadLine error = BadLine.of(parse.emitted(DeadLetter.stream()).get(0));
    assertThat(error.line()).isEqualTo(4);
    assertThat(error.cause()).startsWith(cause);
    assertThat(parse.acked()).containsExactly(line);
  }
}
