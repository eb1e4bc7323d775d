package dev.tuplesmith.internal.codec;

import static dev.tuplesmith.internal.codec.Frames.INT;
import static dev.tuplesmith.internal.codec.Frames.STRING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.fixtures.Everything;
import dev.tuplesmith.fixtures.Everything.Level;
import dev.tuplesmith.fixtures.Everythings;
import dev.tuplesmith.fixtures.StormWire;
import dev.tuplesmith.internal.codec.factory.Codecs;
import dev.tuplesmith.wire.InvalidValueException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.storm.state.DefaultStateSerializer;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;

class CollectionsTest {
  private static final Codec<Map<String, List<Set<Integer>>>> NESTED =
      Codecs.map(STRING, Codecs.list(Codecs.set(INT)));
  private static final Codec<int[]> INTS = Codecs.primitiveArray(int[].class);

  private final Frames frames = new Frames();

  @Test
  void aSnapshotDoesNotFollowItsSourceAtAnyDepth() {
    Set<Integer> set = new HashSet<>(Set.of(1));
    List<Set<Integer>> list = new ArrayList<>(List.of(set));
    Map<String, List<Set<Integer>>> map = new HashMap<>(Map.of("a", list));

    Object snapshot = NESTED.accept(map, "map");
    set.add(2);
    list.clear();
    map.clear();

    assertThat(snapshot).isEqualTo(Map.of("a", List.of(Set.of(1))));
  }

  @Test
  void neitherASnapshotNorWhatWasReadCanBeChanged() {
    Map<?, ?> value = Map.of("a", List.of(Set.of(1)));

    for (var map : List.of(NESTED.accept(value, "map"), frames.send(NESTED, value))) {
      assertRefused(
          map::clear,
          () -> map.remove("a"),
          () -> map.put("b", List.of()),
          () -> map.entrySet().iterator().next().setValue(List.of()),
          map.get("a")::clear,
          () -> map.get("a").set(0, Set.of()),
          map.get("a").get(0)::clear,
          () -> map.get("a").get(0).add(2));
    }
  }

  private static void assertRefused(Runnable... changes) {
    for (Runnable change : changes) {
      assertThatThrownBy(change::run).isInstanceOf(UnsupportedOperationException.class);
    }
  }

  @Test
  void aSnapshotIsNotCopiedAgainButIsCheckedByAnotherType() {
    Codec<List<String>> strings = Codecs.list(STRING);
    List<String> snapshot = strings.accept(List.of("a"), "list");

    assertThat(strings.accept(snapshot, "list")).isSameAs(snapshot);
    assertThatThrownBy(() -> Codecs.list(INT).accept(snapshot, "list"))
        .hasMessage("list[0]: expected int, found String \"a\"");
  }

  @Test
  void iterationOrderIsKept() {
    TreeMap<String, Integer> map = new TreeMap<>(Map.of("a", 1, "b", 2, "c", 3));
    Codec<Map<String, Integer>> maps = Codecs.map(STRING, INT);
    Codec<Set<String>> sets = Codecs.set(STRING);

    assertThat(frames.send(maps, map.descendingMap()).keySet()).containsExactly("c", "b", "a");
    assertThat(frames.send(sets, map.descendingKeySet())).containsExactly("c", "b", "a");
  }

  @Test
  void nullStandsOnlyWhereTheTypeAllowsIt() {
    Map<String, String> nulls = Collections.singletonMap(null, null);
    Codec<Map<?, ?>> lenient = Codecs.map(Codecs.nullable(STRING), Codecs.nullable(STRING));

    assertThat(frames.send(lenient, nulls)).isEqualTo(nulls);
    assertThatThrownBy(() -> NESTED.accept(Map.of("a", Arrays.asList(Set.of(), null)), "map"))
        .isInstanceOf(InvalidValueException.class)
        .hasMessage("map[a].value[1]: expected Set<int>, found null");
  }

  @Test
  void elementsOrKeysThatWouldMergeAreRefused() {
    assertThatThrownBy(() -> Codecs.set(INT).accept(Set.of(1, 1L), "set"))
        .hasMessage("set: two elements are equal, so one would be lost");
    assertThatThrownBy(() -> Codecs.map(INT, INT).accept(Map.of(1, 1, 1L, 2), "map"))
        .hasMessage("map: two keys are equal, so one would be lost");
  }

  @Test
  void anArrayIsCopiedOnlyToHoldSnapshots() {
    String[] texts = {"a"};
    List<?>[] lists = {new ArrayList<>(List.of(1))};

    assertThat(Codecs.<String[]>array(STRING).accept(texts, "array")).isSameAs(texts);
    assertRefused(Codecs.<List<?>[]>array(Codecs.list(INT)).accept(lists, "array")[0]::clear);
  }

  @Test
  void arraysCompareByContentInEveryContainer() {
    int[] one = {1};
    int[] same = {1};
    int[] other = {2};

    assertByContent(Codecs.list(INTS), List.of(one), List.of(same), List.of(other));
    assertByContent(Codecs.set(INTS), Set.of(one, other), Set.of(other, same), Set.of(one, same));
    assertByContent(Codecs.map(INTS, INT), Map.of(one, 1), Map.of(same, 1), Map.of(same, 2));
    assertByContent(Codecs.map(INT, INTS), Map.of(1, one), Map.of(1, same), Map.of(1, other));
    assertByContent(Codecs.map(INT, INTS), Map.of(1, one), Map.of(1, same), Map.of(2, same));
    assertByContent(Codecs.array(INTS), new int[][] {one}, new int[][] {same}, new int[][] {other});
  }

  private static <T> void assertByContent(Codec<T> codec, T value, T same, T other) {
    assertThat(codec.equal(value, same)).isTrue();
    assertThat(codec.hash(value)).isEqualTo(codec.hash(same));
    assertThat(codec.equal(value, other)).isFalse();
  }

  @Test
  void aValueOfEveryTypeEqualsItsTwinAndShowsItsArrays() {
    Everything value = Everythings.golden();

    assertThat(value).isEqualTo(Everythings.golden()).hasSameHashCodeAs(Everythings.golden());
    assertThat(value.toString()).contains("bytes=[0, -1]", "texts=[[x, ], []]");
  }

  @Test
  void anEnumGoesByItsNameAndNotItsOrdinal() {
    Codec<Level> reordered = Codecs.enumeration(Level.class, "HIGH LOW");
    Codec<Level> lacking = Codecs.enumeration(Level.class, "GONE LOW");
    byte[] first = frames.forge(out -> out.writeUnsigned(0));

    assertThat(reordered.read(frames.open(first))).isEqualTo(Level.HIGH);
    assertThat(reordered.hash(Level.HIGH)).isEqualTo("HIGH".hashCode());
    assertThatThrownBy(() -> lacking.read(frames.open(first)))
        .hasMessageStartingWith("Level no longer has the constant GONE");
    assertThatThrownBy(() -> frames.encode(lacking, Level.HIGH))
        .hasMessageContaining("Level.HIGH was added after the schema was compiled");
  }

  @Test
  void snapshotsCrossPlainKryoWhenRepackedOrStored() {
    Object snapshot = NESTED.accept(Map.of("a", List.of(Set.of(1, 2))), "map");
    DefaultStateSerializer<Object> state = new DefaultStateSerializer<>();

    assertThat(new StormWire().send(new Values(snapshot))).containsExactly(snapshot);
    assertThat(state.deserialize(state.serialize(snapshot))).isEqualTo(snapshot);
  }
}
