package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.FieldTypes;
import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedValues;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.StormWire;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.apache.storm.Config;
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

    assertThatThrownBy(() -> ((List<?>) emitted.get(0)).clear())
        .isInstanceOf(UnsupportedOperationException.class);
    assertThat(TRAIL.from(emitted).steps()).containsExactly("a");
  }

  @Test
  void norDoesTheSenderOrAnUntypedReaderAtAnyDepth() {
    Trip sent = trip();
    TypedValues<Trip> emitted = TRIP.values(sent);

    change(sent);
    change(TRIP.from(emitted));
    ((Trail) ((List<?>) emitted.get(0)).get(0)).steps().add("x");

    assertThat(TRIP.from(emitted)).isEqualTo(trip());
  }

  @Test
  void aTupleFromAnotherWorkerIsAsSafe() {
    Schema<Received> schema = ConstructorsThatCopyTest_ReceivedTuple.SCHEMA;
    byte[] frame = new Frames().forge(schema, out -> out.writeList(Frames.STRING, List.of("a")));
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

    ((Map<?, ?>) emitted.get(0)).clear();

    assertThat(((Map<?, ?>) emitted.get(0)).get("HOST")).isEqualTo("a");
  }
}
