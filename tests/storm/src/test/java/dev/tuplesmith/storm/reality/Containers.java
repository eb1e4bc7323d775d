package dev.tuplesmith.storm.reality;

import static dev.tuplesmith.storm.reality.Shape.all;

import dev.tuplesmith.annotations.StreamSchema;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Keys that are arrays, snapshots, shared collections and parsed JSON. */
// Users send these types.
@SuppressWarnings({"JdkObsolete", "ArrayRecordComponent"})
final class Containers {
  private Containers() {}

  /** As the classes that JSON parsers return. */
  static final class JsonObject extends HashMap<String, Object> {
    private static final long serialVersionUID = 1;
  }

  @StreamSchema
  record OfBytes(byte[] key, long time) {}

  @StreamSchema
  record OfTexts(String[] key, long time) {}

  @StreamSchema
  record OfObjects(Object[] key, long time) {}

  @StreamSchema
  record OfIntList(List<Integer> key, long time) {}

  @StreamSchema
  record OfLongList(List<Long> key, long time) {}

  @StreamSchema
  record OfListWithNull(List<@Nullable Long> key, long time) {}

  @StreamSchema
  record OfBytesList(List<byte[]> key, long time) {}

  @StreamSchema
  record OfColorList(List<Scalars.Color> key, long time) {}

  @StreamSchema
  record OfIntSet(Set<Integer> key, long time) {}

  @StreamSchema
  record OfLongSet(Set<Long> key, long time) {}

  @StreamSchema
  record OfColorSet(Set<Scalars.Color> key, long time) {}

  @StreamSchema
  record OfIntMap(Map<String, Integer> key, long time) {}

  @StreamSchema
  record OfLongMap(Map<String, Long> key, long time) {}

  @StreamSchema
  record OfIntArrayList(ArrayList<Integer> key, long time) {}

  @StreamSchema
  record OfLongArrayList(ArrayList<Long> key, long time) {}

  @StreamSchema
  record OfCollection(Collection<Integer> key, long time) {}

  @StreamSchema
  record OfDeque(ArrayDeque<Integer> key, long time) {}

  @StreamSchema
  record OfSortedSet(SortedSet<Integer> key, long time) {}

  @StreamSchema
  record OfEnumSet(EnumSet<Scalars.Color> key, long time) {}

  @StreamSchema
  record OfHashMap(HashMap<String, Integer> key, long time) {}

  @StreamSchema
  record OfJson(Map<String, Object> key, long time) {}

  @StreamSchema
  record OfJsonObject(JsonObject key, long time) {}

  @StreamSchema
  record OfJsonArray(List<Object> key, long time) {}

  @StreamSchema
  record OfAnything(Object key, long time) {}

  static List<Shape> shapes() {
    return List.of(
        Shape.of(Containers_OfBytesTuple.SCHEMA, () -> all(new byte[] {1, -2}, new byte[0])),
        Shape.of(
            Containers_OfTextsTuple.SCHEMA, () -> all(new String[] {"a", "b"}, new String[] {"c"})),
        Shape.of(
            Containers_OfObjectsTuple.SCHEMA,
            () -> all(new Object[] {7, "a", null}, new Object[] {Scalars.Color.RED})),
        Shape.of(
            Containers_OfIntListTuple.SCHEMA,
            () -> all(List.of(7, -7), List.of(Integer.MAX_VALUE), List.of())),
        Shape.of(
            Containers_OfLongListTuple.SCHEMA,
            () -> all(List.of(7L, -7L), List.of(Long.MAX_VALUE), List.of())),
        Shape.of(
            Containers_OfListWithNullTuple.SCHEMA,
            () -> all(List.of(7L, -7L), Arrays.asList(Long.MAX_VALUE, null))),
        Shape.of(
            Containers_OfBytesListTuple.SCHEMA,
            () -> all(List.of(new byte[] {1}, new byte[] {2}), List.of(new byte[0]))),
        Shape.of(
            Containers_OfColorListTuple.SCHEMA,
            () -> all(List.of(Scalars.Color.RED), List.of(Scalars.Color.BLUE))),
        Shape.of(
            Containers_OfIntSetTuple.SCHEMA,
            () -> all(Set.of(7, -7, 8), Set.of(Integer.MAX_VALUE))),
        Shape.of(
            Containers_OfLongSetTuple.SCHEMA,
            () -> all(Set.of(7L, -7L, 8L), Set.of(Long.MAX_VALUE))),
        Shape.of(
            Containers_OfColorSetTuple.SCHEMA,
            () -> all(Set.of(Scalars.Color.RED), Set.of(Scalars.Color.values()))),
        Shape.of(
            Containers_OfIntMapTuple.SCHEMA,
            () -> all(Map.of("a", -7), Map.of("b", Integer.MAX_VALUE))),
        Shape.of(
            Containers_OfLongMapTuple.SCHEMA,
            () -> all(Map.of("a", -7L), Map.of("b", Long.MAX_VALUE))),
        Shape.of(
            Containers_OfIntArrayListTuple.SCHEMA,
            () ->
                all(new ArrayList<>(List.of(7, -7)), new ArrayList<>(List.of(Integer.MAX_VALUE)))),
        Shape.of(
            Containers_OfLongArrayListTuple.SCHEMA,
            () -> all(new ArrayList<>(List.of(7L, -7L)), new ArrayList<>(List.of(Long.MAX_VALUE)))),
        Shape.of(
            Containers_OfCollectionTuple.SCHEMA,
            () ->
                all(
                    new LinkedList<>(List.of(7, -7)),
                    new HashSet<>(Set.of(Integer.MAX_VALUE)),
                    new ArrayDeque<>(List.of(9)))),
        Shape.of(
            Containers_OfDequeTuple.SCHEMA,
            () ->
                all(
                    new ArrayDeque<>(List.of(7, -7)),
                    new ArrayDeque<>(List.of(Integer.MIN_VALUE)))),
        Shape.of(
            Containers_OfSortedSetTuple.SCHEMA,
            () ->
                all(
                    new TreeSet<>(Set.of(7, -7, 8)),
                    new TreeSet<>(Set.of(7, -7, 8)).descendingSet())),
        Shape.of(
            Containers_OfEnumSetTuple.SCHEMA,
            () -> all(EnumSet.of(Scalars.Color.RED), EnumSet.allOf(Scalars.Color.class))),
        Shape.of(
            Containers_OfHashMapTuple.SCHEMA,
            () ->
                all(
                    new HashMap<>(Map.of("a", -7)),
                    new LinkedHashMap<>(Map.of("b", Integer.MAX_VALUE)))),
        Shape.of(
            Containers_OfJsonTuple.SCHEMA,
            () -> all(Map.of("a", -7), parsed(new LinkedHashMap<>()))),
        Shape.of(
            Containers_OfJsonObjectTuple.SCHEMA,
            () -> all(parsed(new JsonObject()), new JsonObject())),
        Shape.of(
            Containers_OfJsonArrayTuple.SCHEMA,
            () -> all(List.of(7, -7), Arrays.asList(null, "a", parsed(new HashMap<>())))),
        Shape.of(
            Containers_OfAnythingTuple.SCHEMA,
            () -> all(7, -7, -7L, "RED", new byte[] {1, -2}, parsed(new LinkedHashMap<>()))));
  }

  static <M extends Map<String, Object>> M parsed(M json) {
    json.put("id", 7);
    json.put("size", 7L);
    json.put("gone", null);
    json.put("tags", new ArrayList<>(List.of("a", 0.5, true)));
    json.put("inner", new HashMap<>(Map.of("price", new BigDecimal("1.50"))));
    return json;
  }
}
