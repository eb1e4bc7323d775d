package dev.tuplesmith.storm.classes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.TypedStream;
import dev.tuplesmith.storm.classes.Payloads.Host;
import dev.tuplesmith.storm.classes.Payloads.JsonObject;
import dev.tuplesmith.storm.classes.Payloads.Metadata;
import dev.tuplesmith.storm.classes.Payloads.Outcome;
import dev.tuplesmith.storm.classes.Payloads.Redirect;
import dev.tuplesmith.storm.classes.Payloads.Timeout;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Numbered samples, and how to tell that one has arrived whole. */
final class Fetches {
  static final TypedStream<Fetch> STREAM = FetchTuple.SCHEMA.stream();

  private Fetches() {}

  /** All its objects are new. Even numbers are redirects, and odd ones are left to Kryo. */
  static Fetch numbered(int number, long time) {
    JsonObject body = new JsonObject();
    body.put("count", number);
    body.put("bytes", (long) number);
    body.put("links", new ArrayList<>(List.of(new LinkedHashMap<>(Map.of("to", "/a")))));
    body.put("title", null);
    TreeMap<String, Integer> sizes = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    sizes.put("Content-Type", number);
    return FetchTuple.builder()
        .host(new Host("host" + number))
        .metadata(new Metadata("depth", "" + number))
        .outcome(number % 2 == 0 ? new Redirect("/" + number) : new Timeout(number))
        .body(body)
        .headerSizes(sizes)
        .time(time)
        .build();
  }

  static int numberOf(Fetch fetch) {
    return (Integer) fetch.body().get("count");
  }

  /** Reads it as a bolt would, with casts, and with no help from a generated {@code equals}. */
  static void assertWhole(Fetch fetch, int number) {
    assertThat(fetch.host().name()).isEqualTo("host" + number);
    assertThat(fetch.metadata().first("depth")).isEqualTo("" + number);
    Outcome outcome = fetch.outcome();
    if (number % 2 == 0) {
      assertThat(outcome.status()).isEqualTo(301);
      assertThat(((Redirect) outcome).target()).isEqualTo("/" + number);
    } else {
      assertThat(outcome.status()).isEqualTo(408);
      assertThat(((Timeout) outcome).millis()).isEqualTo(number);
    }
    assertThat(fetch.body()).isEqualTo(numbered(number, 0).body());
    assertThat(((ArrayList<?>) fetch.body().get("links")).get(0)).isInstanceOf(LinkedHashMap.class);
    assertThat(fetch.headerSizes().get("content-type")).isEqualTo(number);
  }

  static void assertWhole(List<Fetch> fetches, Integer... numbers) {
    assertThat(fetches).map(Fetches::numberOf).containsExactly(numbers);
    fetches.forEach(fetch -> assertWhole(fetch, numberOf(fetch)));
  }
}
