package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableBiMap;
import com.google.common.collect.ImmutableCollection;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.StormWire;
import dev.tuplesmith.internal.codec.factory.Codecs;
import java.time.DayOfWeek;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.json.simple.JSONArray;
import org.json.simple.JSONObject;
import org.json.simple.parser.JSONParser;
import org.json.simple.parser.ParseException;
import org.junit.jupiter.api.Test;

/** Guava's collections and json-simple's. */
class LibraryCollectionsTest {
  private final Frames frames = new Frames();

  @StreamSchema
  record Immutable(
      ImmutableList<String> list,
      ImmutableSet<DayOfWeek> set,
      ImmutableSortedSet<String> sorted,
      ImmutableMap<String, ImmutableList<Long>> map,
      ImmutableSortedMap<String, Integer> sortedMap,
      ImmutableBiMap<String, Integer> biMap,
      ImmutableCollection<String> collection) {}

  @StreamSchema
  record Parsed(JSONObject object, JSONArray array, Object any) {}

  @Test
  void guavasImmutableCollectionsComeBackEqualAndInOrder() {
    Immutable sent =
        new Immutable(
            ImmutableList.of("a", "b", "c").subList(1, 3).reverse(),
            Sets.immutableEnumSet(DayOfWeek.MONDAY, DayOfWeek.FRIDAY),
            ImmutableSortedSet.copyOf(String.CASE_INSENSITIVE_ORDER, List.of("b", "A", "C")),
            ImmutableMap.of("z", ImmutableList.of(1L), "a", ImmutableList.of()),
            ImmutableSortedMap.copyOf(Map.of("a", 1, "b", 2), Comparator.reverseOrder()),
            ImmutableBiMap.of(1, "a", 2, "b").inverse(),
            ImmutableSet.of("x", "y"));

    List<Object> values = LibraryCollectionsTest_ImmutableTuple.values(sent);
    List<Object> received = new StormWire().send(values);

    assertThat(received).isEqualTo(values).hasToString(values.toString());
    assertThat(((Set<?>) received.get(2)).contains("a")).isTrue();
  }

  @Test
  void guavasOwnOrdersAreKept() {
    Codec<Object> codec = Codecs.sharedCollection(ImmutableSortedSet.class, Frames.STRING);
    ImmutableSortedSet<String> natural = ImmutableSortedSet.of("b", "a", "c");

    for (Set<String> sent :
        List.of(natural, natural.descendingSet(), ImmutableSortedSet.<String>of())) {
      assertThat(frames.send(codec, sent)).isEqualTo(sent).hasToString(sent.toString());
    }
  }

  @Test
  void aPlainFieldTakesWhateverGuavaMakes() {
    Codec<Object> collection = Codecs.sharedCollection(Collection.class, Frames.STRING);
    ImmutableMap<String, String> map = ImmutableMap.of("a", "b", "c", "d");
    for (Collection<String> sent :
        List.of(
            ImmutableList.<String>of(),
            ImmutableList.of("a"),
            ImmutableSet.of("a"),
            map.keySet(),
            map.values(),
            Lists.transform(List.of(1, 2), String::valueOf),
            Sets.union(Set.of("a"), Set.of("b")))) {
      assertThat(frames.send(collection, sent)).hasToString(sent.toString());
    }
    Codec<Object> maps = Codecs.sharedMap(Map.class, Frames.STRING, Frames.STRING);
    for (Map<String, String> sent :
        List.of(
            map,
            ImmutableMap.<String, String>of(),
            ImmutableMap.of("a", "b"),
            Maps.filterKeys(map, "a"::equals))) {
      assertThat(frames.send(maps, sent)).isEqualTo(sent);
    }
  }

  @Test
  void aListOfAMapsValuesFitsAnImmutableCollection() {
    Codec<Object> codec = Codecs.sharedCollection(ImmutableCollection.class, Frames.STRING);

    assertThat(frames.send(codec, ImmutableMap.of(1, "a", 2, "a").values()))
        .isEqualTo(ImmutableList.of("a", "a"));
  }

  @Test
  void parsedJsonKeepsItsClassesAtEveryDepth() throws ParseException {
    JSONObject object =
        (JSONObject) new JSONParser().parse("{\"a\": [1, 2.5, null, {\"b\": true}], \"c\": {}}");
    Parsed sent = new Parsed(object, (JSONArray) object.get("a"), object);

    List<Object> received = new StormWire().send(LibraryCollectionsTest_ParsedTuple.values(sent));

    assertThat(received).containsExactly(object, sent.array(), object);
    JSONArray nested = (JSONArray) ((JSONObject) received.get(2)).get("a");
    assertThat(nested.get(3)).isInstanceOf(JSONObject.class);
  }
}
