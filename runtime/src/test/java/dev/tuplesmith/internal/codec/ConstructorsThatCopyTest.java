package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.FieldTypes;
import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedValues;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.StormWire;
import dev.tuplesmith.internal.codec.builtin.ListCodec;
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

  /** Only ever read from a frame, so nothing else has seen what its constructor does. */
  @StreamSchema
  record Received(List<String> steps) {
    Received {
      steps = new ArrayList<>(steps);
    }
  }

  private static Trip trip() {
    return ConstructorsThatCopyTest_TripTuple.builder()
        .trails(List.of(new Trail(List.of("a"))))
        .wrapper(new Wrapper(new Plain(List.of("b"))))
        .route(new Detour(Map.of("c", Set.of("d"))))
        .build();
  }

  private static void change(Trip trip) {
    trip.trails().get(0).steps().add("x");
    trip.wrapper().plain().steps().add("x");
    ((Detour) trip.route().orElseThrow()).signs().values().forEach(words -> words.add("x"));
  }

  @Test
  void noReaderChangesWhatTheNextOneSees() {
    TypedValues<Trail> emitted = TRAIL.values(new Trail(List.of("a")));

    TRAIL.from(emitted).steps().add("b");
    emitted.value().steps().add("c");

    assertThat(TRAIL.from(emitted).steps()).containsExactly("a");
  }

  @Test
  void norDoesTheSenderAtAnyDepth() {
    Trip sent = trip();
    TypedValues<Trip> emitted = TRIP.values(sent);

    change(sent);
    change(TRIP.from(emitted));

    assertThat(TRIP.from(emitted)).isEqualTo(trip());
  }

  @Test
  void aTupleFromAnotherWorkerIsAsSafe() {
    Schema<Received> schema = ConstructorsThatCopyTest_ReceivedTuple.SCHEMA;
    byte[] frame =
        new Frames().forge(schema, out -> ListCodec.writeList(out, Frames.STRING, List.of("a")));
    List<Object> received = new StormWire().read(frame);

    schema.from(received).steps().add("b");

    assertThat(schema.from(received).steps()).containsExactly("a");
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

  @Test
  void aTuplePassesOnWhatItsReaderChanged() {
    Tuple input = TestTuples.of(TRAIL, new Trail(List.of("a")));
    List<Object> sent = input.getValues();

    TRAIL.from(input).steps().add("b");
    TRAIL.from(input).steps().add("c");

    assertThat(TRAIL.from(new StormWire().send(input.getValues())).steps())
        .containsExactly("a", "b", "c");
    assertThat(TRAIL.from(sent).steps()).containsExactly("a");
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
