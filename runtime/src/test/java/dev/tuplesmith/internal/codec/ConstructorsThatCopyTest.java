package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.FieldTypes;
import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedValues;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.StormWire;
import dev.tuplesmith.testing.TestTuples;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.apache.storm.Config;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;

/** A record's constructor puts a collection of its own in place of the snapshot. */
class ConstructorsThatCopyTest {
  private static final Schema<Trail> TRAIL = ConstructorsThatCopyTest_TrailTuple.SCHEMA;
  private static final Schema<Trip> TRIP = ConstructorsThatCopyTest_TripTuple.SCHEMA;
  private static final Schema<Fixed> FIXED = ConstructorsThatCopyTest_FixedTuple.SCHEMA;

  sealed interface Route {}

  @StreamSchema
  record Trail(List<String> steps) {
    Trail {
      steps = new ArrayList<>(steps);
    }
  }

  record Detour(Map<String, Set<String>> signs) implements Route {
    Detour {
      Map<String, Set<String>> own = new HashMap<>();
      signs.forEach((place, words) -> own.put(place, new HashSet<>(words)));
      signs = own;
    }
  }

  record Plain(List<String> steps) {}

  record Wrapper(Plain plain) {
    Wrapper {
      plain = new Plain(new ArrayList<>(plain.steps()));
    }
  }

  @StreamSchema
  interface Trip {
    List<Trail> trails();

    Optional<Route> route();

    Wrapper wrapper();
  }

  @StreamSchema
  record Fixed(List<List<String>> rows, Set<String> tags, Map<String, Integer> counts) {
    Fixed {
      rows = List.copyOf(rows.stream().map(List::copyOf).toList());
      tags = Set.copyOf(tags);
      counts = Map.copyOf(counts);
    }
  }

  @StreamSchema
  record Headers(Map<String, String> byName) {
    Headers {
      Map<String, String> own = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
      own.putAll(byName);
      byName = own;
    }
  }

  private static Trip trip() {
    return ConstructorsThatCopyTest_TripTuple.builder()
        .trails(List.of(new Trail(List.of("a"))))
        .wrapper(new Wrapper(new Plain(List.of("b"))))
        .route(new Detour(Map.of("c", Set.of("d"))))
        .build();
  }

  @Test
  void aReadersChangeTravelsOnHoweverItTookTheValues() {
    Tuple input = TestTuples.of(TRAIL, new Trail(List.of("a")));
    List<Object> takenBefore = input.getValues();

    TRAIL.from(input).steps().add("b");
    TRAIL.from(takenBefore).steps().add("c");

    assertThat(TRAIL.from(new StormWire().send(takenBefore)).steps())
        .containsExactly("a", "b", "c");
  }

  record Leg(List<String> steps, Map<String, String> signs) {
    Leg {
      steps = new ArrayList<>(steps);
    }
  }

  @StreamSchema
  record Journey(String name, Leg leg) {}

  @StreamSchema
  record LegOnly(Leg leg) {}

  private static Leg leg() {
    return new Leg(List.of("a"), new Headers(Map.of("Host", "h")).byName());
  }

  @Test
  void aRecordInAnUntypedInputOrInAnotherSchemasIsShared() {
    Schema<Journey> journeys = ConstructorsThatCopyTest_JourneyTuple.SCHEMA;
    Schema<LegOnly> legs = ConstructorsThatCopyTest_LegOnlyTuple.SCHEMA;
    List<Object> untyped = new Values(leg());
    List<Object> other = journeys.values(new Journey("j", leg()));

    legs.from(untyped).leg().steps().add("b");
    legs.from(other).leg().steps().add("b");

    assertThat(((Leg) untyped.get(0)).steps()).containsExactly("a", "b");
    Leg received = journeys.from(new StormWire().send(other)).leg();
    assertThat(received.steps()).containsExactly("a", "b");
    assertThat(received.signs().get("HOST")).isEqualTo("h");
  }

  @Test
  void anUntypedReadersChangeToSuchARecordFromAnotherWorkerTravelsOn() {
    Schema<LegOnly> legs = ConstructorsThatCopyTest_LegOnlyTuple.SCHEMA;
    List<Object> received = new StormWire().send(legs.values(new LegOnly(leg())));

    ((Leg) received.get(0)).steps().add("b");
    legs.from(received).leg().steps().add("c");

    assertThat(((Leg) received.get(0)).signs()).isInstanceOf(TreeMap.class);
    assertThat(legs.from(new StormWire().send(received)).leg().steps())
        .containsExactly("a", "b", "c");
  }

  @Test
  void immutableCopiesAreSharedAndSurviveRepacking() {
    Fixed fixed = new Fixed(List.of(List.of("a")), Set.of("b"), Map.of("c", 1));
    TypedValues<Fixed> emitted = FIXED.values(fixed);

    assertThat(FIXED.from(emitted)).isSameAs(FIXED.from(emitted));
    assertThat(FIXED.from(new StormWire().send(new ArrayList<>(emitted)))).isEqualTo(fixed);
  }

  @Test
  void nestedOnesSurviveRepacking() {
    Config conf = new Config();
    FieldTypes.register(conf, TRIP);

    assertThat(TRIP.from(new StormWire(conf).send(new ArrayList<>(TRIP.values(trip())))))
        .isEqualTo(trip());
  }

  @Test
  void anUntypedReaderKeepsTheComparatorThatAConstructorChose() {
    TypedValues<Headers> emitted =
        ConstructorsThatCopyTest_HeadersTuple.values(new Headers(Map.of("Host", "a")));

    assertThat(((Map<?, ?>) emitted.get(0)).get("HOST")).isEqualTo("a");
  }

  @StreamSchema
  record Link(String query, List<String> tags) {
    Link {
      query = URLEncoder.encode(query, StandardCharsets.UTF_8);
    }
  }

  @StreamSchema
  record Doubled(int count) {
    Doubled {
      count *= 2;
    }
  }

  @Test
  void aConstructorThatChangesItsOwnWorkIsRefusedAtTheEmit() {
    assertThatThrownBy(() -> ConstructorsThatCopyTest_LinkTuple.values(new Link("a b", List.of())))
        .hasMessageContainingAll("Link.query", "changes it each time", "static factory");
    assertThatThrownBy(() -> ConstructorsThatCopyTest_DoubledTuple.values(new Doubled(1)))
        .hasMessageContaining("Doubled.count");
    assertThat(ConstructorsThatCopyTest_LinkTuple.values(new Link("ab", List.of())).get(0))
        .isEqualTo("ab");
  }

  @StreamSchema
  record Wrapped(Map<String, String> byName) {
    Wrapped {
      byName = Collections.unmodifiableMap(byName);
    }
  }

  @Test
  void aConstructorThatOnlyWrapsKeepsTheComparator() {
    Schema<Wrapped> schema = ConstructorsThatCopyTest_WrappedTuple.SCHEMA;
    Wrapped sent = new Wrapped(new Headers(Map.of("Host", "a")).byName());

    assertThat(schema.from(new StormWire().send(schema.values(sent))).byName().get("HOST"))
        .isEqualTo("a");
  }
}
