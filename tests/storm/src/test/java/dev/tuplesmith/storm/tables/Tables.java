package dev.tuplesmith.storm.tables;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import com.google.gson.Gson;
import com.google.gson.JsonParser;
import com.google.protobuf.FieldMask;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes random collections and parsed JSON. The same seed gives the same ones. */
@SuppressWarnings({"JdkObsolete", "serial"})
final class Tables {
  static final List<String> WORDS = List.of("Host", "a", "tea", "B", "pot", "Zebra");

  static final class ByLength implements Comparator<String>, Serializable {
    @Override
    public int compare(String left, String right) {
      return left.length() - right.length();
    }
  }

  public static final class Labelled extends ArrayList<Object> {
    String label = "";

    @Override
    public String toString() {
      return label + size();
    }
  }

  public static final class Plain extends ArrayList<Object> {}

  public static final class Lenient extends HashSet<String> {
    @Override
    public boolean contains(Object word) {
      return stream().anyMatch(each -> each.equalsIgnoreCase(word.toString()));
    }
  }

  public static final class Lowering extends LinkedHashMap<String, Object> {
    @Override
    public Object get(Object key) {
      return super.get(key.toString().toLowerCase(Locale.ROOT));
    }
  }

  public static final class Headers extends TreeMap<String, Object> {
    public Headers() {
      super(String.CASE_INSENSITIVE_ORDER);
    }
  }

  static final List<Class<?>> OWN_CLASSES =
      List.of(
          Labelled.class,
          Plain.class,
          Lenient.class,
          Lowering.class,
          Headers.class,
          ByLength.class);

  private final Random random;

  Tables(long seed) {
    random = new Random(seed);
  }

  @SafeVarargs
  private <T> T oneOf(Supplier<? extends T>... makers) {
    return makers[random.nextInt(makers.length)].get();
  }

  String word() {
    return WORDS.get(random.nextInt(WORDS.size()));
  }

  private @Nullable Comparator<String> order() {
    return this.<@Nullable Comparator<String>>oneOf(
        () -> null,
        Comparator::reverseOrder,
        () -> String.CASE_INSENSITIVE_ORDER,
        ByLength::new,
        () -> Comparator.comparing(String::length));
  }

  @SuppressWarnings("unchecked") // json-simple is raw.
  List<Object> list(Supplier<?> element) {
    List<Object> list =
        this.<List<Object>>oneOf(
            ArrayList::new,
            ArrayList::new,
            LinkedList::new,
            Vector::new,
            CopyOnWriteArrayList::new,
            org.json.simple.JSONArray::new,
            net.minidev.json.JSONArray::new,
            Plain::new,
            Labelled::new);
    for (int left = random.nextInt(4); left > 0; left--) {
      list.add(element.get());
    }
    if (list instanceof Labelled labelled) {
      labelled.label = word();
    }
    return random.nextBoolean()
        ? list
        : oneOf(
            () -> List.copyOf(list),
            () -> Arrays.asList(list.toArray()),
            () -> ImmutableList.copyOf(list),
            () -> list.stream().toList(),
            () -> list.isEmpty() ? Collections.emptyList() : Collections.singletonList(list.get(0)),
            () -> Collections.unmodifiableList(list),
            () -> Collections.synchronizedList(list));
  }

  List<?> words() {
    return random.nextInt(8) == 0
        ? FieldMask.newBuilder().addPaths(word()).build().getPathsList()
        : list(this::word);
  }

  Set<String> set() {
    Set<String> set =
        this.<Set<String>>oneOf(
            HashSet::new,
            LinkedHashSet::new,
            () -> new TreeSet<>(order()),
            () -> new ConcurrentSkipListSet<>(order()),
            ConcurrentHashMap::newKeySet,
            Lenient::new,
            () -> Collections.newSetFromMap(new TreeMap<>(order())));
    for (int left = random.nextInt(4); left > 0; left--) {
      set.add(word());
    }
    return random.nextBoolean()
        ? set
        : oneOf(
            () -> Collections.unmodifiableSet(set),
            () -> Collections.synchronizedSet(set),
            () -> Set.copyOf(set),
            () -> Sets.filter(set, word -> !word.equalsIgnoreCase("tea")),
            () -> Sets.union(set, Set.of("pot")),
            () -> ImmutableSet.copyOf(set),
            () -> ImmutableSortedSet.copyOf(String.CASE_INSENSITIVE_ORDER, set));
  }

  Set<BigDecimal> decimals() {
    Set<BigDecimal> set = this.<Set<BigDecimal>>oneOf(HashSet::new, TreeSet::new);
    set.add(BigDecimal.ONE.setScale(random.nextInt(3)));
    return random.nextBoolean() ? set : Collections.unmodifiableSet(set);
  }

  @SuppressWarnings("unchecked") // As list.
  Map<String, Object> map(Supplier<?> value) {
    Map<String, Object> map =
        this.<Map<String, Object>>oneOf(
            HashMap::new,
            LinkedHashMap::new,
            () -> new LinkedHashMap<>(16, 0.75f, true),
            () -> new TreeMap<>(order()),
            () -> new ConcurrentSkipListMap<>(order()),
            ConcurrentHashMap::new,
            Hashtable::new,
            org.json.simple.JSONObject::new,
            net.minidev.json.JSONObject::new,
            Lowering::new,
            Headers::new);
    for (int left = random.nextInt(4); left > 0; left--) {
      map.put(word(), value.get());
    }
    return random.nextBoolean()
        ? map
        : oneOf(
            () -> Collections.unmodifiableMap(map),
            () -> Collections.synchronizedMap(map),
            () -> Collections.unmodifiableMap(Collections.synchronizedMap(map)),
            () -> Map.copyOf(map),
            () -> Maps.filterKeys(map, word -> !word.equalsIgnoreCase("tea")),
            () -> Maps.transformValues(map, same -> same),
            () -> ImmutableMap.copyOf(map));
  }

  Object anything(int depth) {
    return depth == 0
        ? word()
        : this.<Object>oneOf(
            this::words,
            this::set,
            this::decimals,
            () -> list(() -> anything(depth - 1)),
            () -> map(() -> anything(depth - 1)),
            this::parsedMap,
            this::parsedTree);
  }

  private String json(int depth) {
    return depth == 0
        ? oneOf(
            () -> "null",
            () -> "true",
            () -> "7",
            () -> "1.50",
            () -> "12345678901",
            () -> '"' + word() + '"')
        : oneOf(
            () -> json(0),
            () -> "[" + json(depth - 1) + "," + json(0) + "]",
            () -> jsonObject(depth));
  }

  private String jsonObject(int depth) {
    return "{\"z\":%s,\"%s\":%s}".formatted(json(depth - 1), word(), json(depth - 1));
  }

  Map<?, ?> parsedMap() {
    String text = jsonObject(3);
    return this.<Map<?, ?>>oneOf(
        () -> new Gson().fromJson(text, Map.class),
        () -> (Map<?, ?>) org.json.simple.JSONValue.parse(text),
        () -> (Map<?, ?>) net.minidev.json.JSONValue.parse(text),
        () -> new org.json.JSONObject(text).toMap());
  }

  Object parsedTree() {
    return this.<Object>oneOf(this::jackson, this::gson, this::orgJson);
  }

  private static final ObjectMapper JACKSON = new ObjectMapper();

  Object jackson() {
    try {
      return JACKSON.readTree(jsonObject(3));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Object gson() {
    return JsonParser.parseString(jsonObject(3));
  }

  Object orgJson() {
    return new org.json.JSONObject(jsonObject(3));
  }
}
