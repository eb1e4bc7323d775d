package dev.tuplesmith.internal.codec.shared;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The classes of collection and map that a shared field can write without Kryo. */
public final class KnownClasses {
  private static final class AsSet {
    static final Set<Class<?>> ALL = Set.copyOf(all());
  }

  private KnownClasses() {}

  static boolean include(Class<?> type) {
    return AsSet.ALL.contains(type);
  }

  /** Those that have a number, and the hidden ones that the JDK's and Guava's factories return. */
  public static List<Class<?>> all() {
    Stream<Object> hidden = Stream.concat(jdkViews(), Flavors.all().flatMap(KnownClasses::samples));
    return hidden.<Class<?>>map(Object::getClass).distinct().toList();
  }

  /** Whether a field of this user's class makes its objects itself. */
  public static boolean isMadeAsDeclared(Class<?> type) {
    return !type.getName().startsWith("java.")
        && Flavors.of(type) == null
        && Flavor.byConstructor(Flavor.DECLARED, type) != null;
  }

  /** A library may have a class for each of the smallest sizes. */
  @SuppressWarnings("unchecked") // A new container takes anything.
  private static Stream<Object> samples(Flavor flavor) {
    return Stream.of(List.<String>of(), List.of("a"), List.of("a", "b"))
        .filter(keys -> !flavor.needsEnum())
        .map(
            keys -> {
              Object made = flavor.maker().make(keys.size(), null, String.class);
              if (made instanceof Map) {
                keys.forEach(key -> ((Map<Object, Object>) made).put(key, key));
              } else {
                ((Collection<Object>) made).addAll(keys);
              }
              return flavor.finish().apply(made);
            });
  }

  @SuppressWarnings("JdkObsolete") // A list without random access gets another wrapper.
  private static Stream<Object> jdkViews() {
    List<Integer> list = new ArrayList<>();
    TreeSet<Integer> set = new TreeSet<>();
    TreeMap<Integer, Integer> map = new TreeMap<>();
    return Stream.of(
        List.of(),
        List.of(1),
        Set.of(),
        Set.of(1),
        Map.of(),
        Map.of(1, 1),
        Arrays.asList(1, 1),
        list.subList(0, 0),
        new HashMap<>().keySet(),
        new HashMap<>().values(),
        new LinkedHashMap<>().keySet(),
        new LinkedHashMap<>().values(),
        Collections.emptyList(),
        Collections.emptySet(),
        Collections.emptyMap(),
        Collections.singletonList(1),
        Collections.singleton(1),
        Collections.singletonMap(1, 1),
        Collections.unmodifiableCollection(list),
        Collections.unmodifiableList(list),
        Collections.unmodifiableList(new LinkedList<>()),
        Collections.unmodifiableSet(set),
        Collections.unmodifiableSortedSet(set),
        Collections.unmodifiableNavigableSet(set),
        Collections.unmodifiableMap(map),
        Collections.unmodifiableSortedMap(map),
        Collections.unmodifiableNavigableMap(map),
        Collections.synchronizedList(list),
        Collections.synchronizedSet(set),
        Collections.synchronizedMap(map));
  }
}
