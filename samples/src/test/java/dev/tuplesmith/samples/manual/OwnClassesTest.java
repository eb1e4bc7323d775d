package dev.tuplesmith.samples.manual;

import static dev.tuplesmith.samples.manual.RecipesTest.sent;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.annotations.Open;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The examples of docs/schemas.md do what the page says. */
class OwnClassesTest {
  interface Command {}

  @StreamSchema
  record Reroute(String flow) implements Command {}

  @StreamSchema
  record Request(long id, @Open Command command) {}

  private final Fetched fetched =
      new Fetched("urn:a", new Headers(), Map.of("ids", List.of(1, 2L)));

  @Test
  void aClassAndParsedJsonNeedNoRegistration() {
    fetched.headers().set("depth", "1");

    Fetched received = FetchedTuple.SCHEMA.from(sent(FetchedTuple.values(fetched)));

    assertThat(received.headers().get("depth")).containsExactly("1");
    assertThat(received.json()).isEqualTo(fetched.json());
  }

  @Test
  void aChangeToACopyReachesNoOtherBolt() {
    fetched.headers().set("depth", "1");

    Fetched mine = FetchedTuple.SCHEMA.copy(fetched);
    mine.headers().set("depth", "2");

    assertThat(fetched.headers().get("depth")).containsExactly("1");
  }

  @Test
  void anOpenFieldCarriesASchemaThatImplementsItsType() {
    Request request = new Request(1, new Reroute("a"));

    assertThat(
            OwnClassesTest_RequestTuple.SCHEMA.from(
                sent(OwnClassesTest_RequestTuple.values(request))))
        .isEqualTo(request);
  }

  @Test
  void anAdapterAppliesAtEveryDepth() {
    Filter filter =
        new Filter(Pattern.compile("a", Pattern.CASE_INSENSITIVE), List.of(Pattern.compile("b+")));

    Filter received = FilterTuple.SCHEMA.from(sent(FilterTuple.values(filter)));

    assertThat("A").matches(received.include());
    assertThat("bb").matches(received.excludes().get(0));
  }
}
