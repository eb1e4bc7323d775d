package dev.tuplesmith.internal.codec.shared;

import static java.util.Collections.singleton;
import static java.util.Collections.singletonList;

import dev.tuplesmith.internal.codec.value.Collisions;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.wire.SnapshotList;
import dev.tuplesmith.wire.SnapshotMap;
import dev.tuplesmith.wire.SnapshotSet;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Properties;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every flavor, by its number. The numbers are part of the stored format. */
@SuppressWarnings("JdkObsolete") // Users send them.
final class Flavors {
  private static final String GUAVA = "com.google.common.collect.";

  private static final @Nullable Flavor[] BY_ID = new Flavor[2 * Flavor.SORTED];

  /** In the order in which they are tried as the default of a declared type. */
  private static final Map<Class<?>, Flavor> BY_CLASS = new LinkedHashMap<>();

  private static final Map<Class<?>, Flavor> BY_HIDDEN_CLASS = new HashMap<>();

  private static final Flavor SYNCHRONIZED_LIST =
      number(
          new Flavor(9, List.class, (n, o, k) -> Collections.synchronizedList(new ArrayList<>(n))));
  private static final Flavor SYNCHRONIZED_SET =
      number(
          new Flavor(
              19, Set.class, (n, o, k) -> Collections.synchronizedSet(new LinkedHashSet<>())));
  private static final Flavor SYNCHRONIZED_MAP =
      number(
          new Flavor(
              30, Map.class, (n, o, k) -> Collections.synchronizedMap(new LinkedHashMap<>())));

  private static final Flavor ACCESS_ORDER =
      number(
          new Flavor(
              Flavor.ACCESS_ORDER,
              LinkedHashMap.class,
              (n, o, k) -> new LinkedHashMap<>(capacity(n), 0.75f, true)));

  static {
    add(SharedCodec.ARRAY_LIST, ArrayList.class, (n, o, k) -> new ArrayList<>(n));
    add(3, LinkedList.class, (n, o, k) -> new LinkedList<>());
    add(4, ArrayDeque.class, (n, o, k) -> new ArrayDeque<>(n));
    add(5, Vector.class, (n, o, k) -> new Vector<>(n));
    add(6, Stack.class, (n, o, k) -> new Stack<>());
    add(7, ConcurrentLinkedQueue.class, (n, o, k) -> new ConcurrentLinkedQueue<>());
    add(8, ConcurrentLinkedDeque.class, (n, o, k) -> new ConcurrentLinkedDeque<>());
    // Adding one by one would copy it each time.
    add(
        new Flavor(
            10,
            CopyOnWriteArrayList.class,
            (n, o, k) -> new ArrayList<>(n),
            filled -> new CopyOnWriteArrayList<>((List<?>) filled)));
    add(15, LinkedHashSet.class, (n, o, k) -> new LinkedHashSet<>(capacity(n)));
    add(16, HashSet.class, (n, o, k) -> new HashSet<>(capacity(n)));
    add(17, EnumSet.class, (n, o, k) -> enumSet(k));
    add(18, ConcurrentHashMap.KeySetView.class, (n, o, k) -> ConcurrentHashMap.newKeySet(n));
    add(
        new Flavor(
            20,
            CopyOnWriteArraySet.class,
            (n, o, k) -> new LinkedHashSet<>(capacity(n)),
            filled -> new CopyOnWriteArraySet<>((Set<?>) filled)));
    add(24, LinkedHashMap.class, (n, o, k) -> new LinkedHashMap<>(capacity(n)));
    add(25, HashMap.class, (n, o, k) -> new HashMap<>(capacity(n)));
    add(26, ConcurrentHashMap.class, (n, o, k) -> new ConcurrentHashMap<>(n));
    add(27, Hashtable.class, (n, o, k) -> new Hashtable<>());
    add(28, Properties.class, (n, o, k) -> new Properties());
    add(29, EnumMap.class, (n, o, k) -> enumMap(k));
    add(64, TreeSet.class, (n, order, k) -> new TreeSet<>(order));
    add(65, ConcurrentSkipListSet.class, (n, order, k) -> new ConcurrentSkipListSet<>(order));
    add(66, PriorityQueue.class, (n, order, k) -> new PriorityQueue<>(order));
    add(67, TreeMap.class, (n, order, k) -> new TreeMap<>(order));
    add(68, ConcurrentSkipListMap.class, (n, order, k) -> new ConcurrentSkipListMap<>(order));
    addParsedJson(Flavor.FIRST_SHOWN_AS_JSON, "org.json.simple.");
    addParsedJson(38, "net.minidev.json.");
    addParsedJson(40, "org.apache.storm.shade.net.minidev.json.");
    optional("com.google.gson.internal.LinkedTreeMap")
        .map(type -> Flavor.byConstructor(42, type))
        .ifPresent(Flavors::add);
    addGuava(48, "ImmutableList", "copyOf", Collection.class, ArrayList.class);
    addGuava(49, "ImmutableSet", "copyOf", Collection.class, LinkedHashSet.class);
    addGuava(50, "ImmutableMap", "copyOf", Map.class, LinkedHashMap.class);
    addGuava(51, "ImmutableBiMap", "copyOf", Map.class, LinkedHashMap.class);
    addGuava(69, "ImmutableSortedSet", "copyOfSorted", SortedSet.class, TreeSet.class);
    addGuava(70, "ImmutableSortedMap", "copyOfSorted", SortedMap.class, TreeMap.class);
    addHiddenLists();
    addHiddenSets();
    addHiddenMaps();
  }

  private static final ClassValue<Optional<Flavor>> OF_CLASS =
      new ClassValue<>() {
        @Override
        protected Optional<Flavor> computeValue(Class<?> type) {
          return Optional.ofNullable(find(type));
        }
      };

  private Flavors() {}

  /** Null if there is no such number, or its library is not on the class path. */
  static @Nullable Flavor numbered(int id) {
    return id >= 0 && id < BY_ID.length ? BY_ID[id] : null;
  }

  /** What an object of this class comes back as; null if only its own class would do. */
  static @Nullable Flavor of(Class<?> type) {
    return OF_CLASS.get(type).orElse(null);
  }

  /** As {@link #of}, with what the class alone does not tell. */
  static @Nullable Flavor ofObject(Object container) {
    Flavor flavor = of(container.getClass());
    return flavor == null || (container instanceof Properties properties && hasDefaults(properties))
        ? null
        : inItsOrder(flavor, container);
  }

  /** The flavor of a container whose class says all, so that it needs no closer look; or null. */
  static @Nullable Flavor ofPlain(Object container) {
    Flavor flavor = of(container.getClass());
    return flavor == null
            || flavor.type() != container.getClass()
            || flavor.isSorted()
            || flavor.needsEnum()
            || container instanceof LinkedHashMap
            || container instanceof Properties
        ? null
        : flavor;
  }

  private static boolean hasDefaults(Properties properties) {
    return !properties.keySet().containsAll(properties.stringPropertyNames());
  }

  static Flavor inItsOrder(Flavor flavor, Object container) {
    return container instanceof LinkedHashMap<?, ?> map && isInAccessOrder(map)
        ? ACCESS_ORDER
        : flavor;
  }

  /** The map has no getter for it, so a clone is tried. */
  @SuppressWarnings({"unchecked", "NonApiType", "ReturnValueIgnored"})
  private static boolean isInAccessOrder(LinkedHashMap<?, ?> map) {
    if (map.getClass() != LinkedHashMap.class && map.size() < 2) {
      return false;
    }
    Map<Object, Object> trial = (Map<Object, Object>) map.clone();
    while (trial.size() < 2) {
      trial.put(new Object(), "");
    }
    Object first = trial.keySet().iterator().next();
    trial.get(first);
    return trial.keySet().iterator().next() != first;
  }

  /** The flavor of the closest superclass that has one, or else the usual one for its interface. */
  static @Nullable Flavor nearest(Class<?> type) {
    for (Class<?> parent = type; parent != null; parent = parent.getSuperclass()) {
      if (BY_CLASS.containsKey(parent)) {
        return BY_CLASS.get(parent);
      }
    }
    return standIn(type);
  }

  static Stream<Flavor> all() {
    return BY_CLASS.values().stream();
  }

  private static @Nullable Flavor find(Class<?> type) {
    // These libraries' internal classes are public in their class files.
    if (type.getName()
        .matches("kotlin\\.collections\\.(Empty|builders\\.).*|com\\.google\\.protobuf\\..*")) {
      return standIn(type);
    } else if (type.getEnclosingClass() == IdentityHashMap.class
        && Set.class.isAssignableFrom(type)) {
      return null;
    }
    if (type == SnapshotList.class || type == SnapshotSet.class || type == SnapshotMap.class) {
      return standIn(type);
    }
    Flavor own = BY_CLASS.getOrDefault(type, BY_HIDDEN_CLASS.get(type));
    if (own != null || Modifier.isPublic(type.getModifiers())) {
      return own;
    }
    // No reader can name a hidden class, so one that behaves alike may stand in for it.
    if (type.isAnonymousClass() && type.getDeclaredMethods().length == 0 && !hasFields(type)) {
      return find(type.getSuperclass());
    }
    if (Stream.of("java.util.", GUAVA).noneMatch(type.getName()::startsWith)) {
      return null;
    }
    Class<?> named = type;
    while (!Modifier.isPublic(named.getModifiers())) {
      named = named.getSuperclass();
    }
    return BY_CLASS.containsKey(named) ? BY_CLASS.get(named) : standIn(type);
  }

  private static boolean hasFields(Class<?> type) {
    return Stream.of(type.getDeclaredFields())
        .anyMatch(field -> !field.isSynthetic() && !Modifier.isStatic(field.getModifiers()));
  }

  private static @Nullable Flavor standIn(Class<?> view) {
    // The map behind a set is unknown, and is mostly a concurrent one.
    boolean locks = view.getSimpleName().matches("Synchronized.*|SetFromMap");
    if (SortedMap.class.isAssignableFrom(view)) {
      return BY_CLASS.get(locks ? ConcurrentSkipListMap.class : TreeMap.class);
    } else if (SortedSet.class.isAssignableFrom(view)) {
      return BY_CLASS.get(locks ? ConcurrentSkipListSet.class : TreeSet.class);
    } else if (Map.class.isAssignableFrom(view)) {
      return locks ? SYNCHRONIZED_MAP : BY_CLASS.get(LinkedHashMap.class);
    } else if (Set.class.isAssignableFrom(view)) {
      return locks ? SYNCHRONIZED_SET : BY_CLASS.get(LinkedHashSet.class);
    }
    // A queue has a discipline, and a multiset an equality, that a list lacks.
    boolean isMore = Queue.class.isAssignableFrom(view) || view.getName().contains("Multiset");
    return isMore ? null : locks ? SYNCHRONIZED_LIST : BY_CLASS.get(ArrayList.class);
  }

  private static void addHiddenLists() {
    Flavors.<List<?>>addHidden(Flavor.FIRST_HIDDEN, List.class, List::copyOf, List.of(1));
    // Stream.toList gives this class too, and only its lists take null.
    Flavors.<List<?>>addHidden(53, List.class, list -> list.stream().toList(), List.of());
    Flavors.<List<?>>addHidden(
        54, List.class, list -> Arrays.asList(list.toArray()), Arrays.asList(1, 2));
    Flavors.<List<?>>addHidden(
        55,
        List.class,
        list -> small(list, list.size(), Collections.emptyList(), () -> singletonList(list.get(0))),
        Collections.emptyList(),
        singletonList(1));
    Flavors.<List<?>>addHidden(
        56,
        List.class,
        Collections::unmodifiableList,
        Collections.unmodifiableList(new ArrayList<>()),
        Collections.unmodifiableList(new LinkedList<>()));
  }

  /** Set.of and Map.of search all the keys of one hash, even strings, so large ones are wrapped. */
  private static void addHiddenSets() {
    Flavors.<Set<?>>addHidden(
        57,
        Set.class,
        set -> set.size() > Collisions.MAX ? Collections.unmodifiableSet(set) : Set.copyOf(set),
        Set.of(),
        Set.of(1));
    Flavors.<Set<?>>addHidden(
        58,
        Set.class,
        set -> small(set, set.size(), Collections.emptySet(), () -> singleton(set.toArray()[0])),
        Collections.emptySet(),
        singleton(1));
    Flavors.<Set<?>>addHidden(
        59, Set.class, Collections::unmodifiableSet, Collections.unmodifiableSet(new HashSet<>()));
  }

  private static void addHiddenMaps() {
    Flavors.<Map<?, ?>>addHidden(
        60,
        Map.class,
        map -> map.size() > Collisions.MAX ? Collections.unmodifiableMap(map) : Map.copyOf(map),
        Map.of(),
        Map.of(1, 1));
    Flavors.<Map<?, ?>>addHidden(
        61,
        Map.class,
        map -> small(map, map.size(), Collections.emptyMap(), () -> singletonOf(map)),
        Collections.emptyMap(),
        Collections.singletonMap(1, 1));
    Flavors.<Map<?, ?>>addHidden(
        62, Map.class, Collections::unmodifiableMap, Collections.unmodifiableMap(new HashMap<>()));
  }

  private static Object small(Object filled, int size, Object empty, Supplier<Object> singleton) {
    return size == 0 ? empty : size == 1 ? singleton.get() : filled;
  }

  private static Object singletonOf(Map<?, ?> map) {
    Map.Entry<?, ?> only = map.entrySet().iterator().next();
    return Collections.singletonMap(only.getKey(), only.getValue());
  }

  /** Takes what makes one from the usual class, and an object of each class that it stands for. */
  @SuppressWarnings("unchecked") // It is given what its maker made.
  private static <C> void addHidden(
      int id, Class<?> type, Function<C, Object> factory, Object... samples) {
    Flavor.Maker maker = Objects.requireNonNull(standIn(type)).maker();
    Flavor flavor = number(new Flavor(id, type, maker, filled -> factory.apply((C) filled)));
    Stream.of(samples).forEach(sample -> BY_HIDDEN_CLASS.put(sample.getClass(), flavor));
  }

  private static void addParsedJson(int id, String inPackage) {
    optional(inPackage + "JSONObject")
        .map(type -> Flavor.byConstructor(id, type))
        .ifPresent(Flavors::add);
    optional(inPackage + "JSONArray")
        .map(type -> Flavor.byConstructor(id + 1, type))
        .ifPresent(Flavors::add);
  }

  private static void addGuava(
      int id, String name, String factory, Class<?> source, Class<?> filled) {
    Flavor.Maker maker = Objects.requireNonNull(BY_CLASS.get(filled)).maker();
    optional(GUAVA + name)
        .ifPresent(type -> add(new Flavor(id, type, maker, copier(type, factory, source))));
  }

  private static UnaryOperator<Object> copier(Class<?> type, String factory, Class<?> source) {
    java.lang.reflect.Method method;
    try {
      method = type.getMethod(factory, source);
    } catch (NoSuchMethodException e) {
      throw new LinkageError("Every Guava has " + factory, e);
    }
    return filled -> {
      try {
        return method.invoke(null, filled);
      } catch (ReflectiveOperationException e) {
        throw Misfits.failed(
            "cannot make an " + type.getSimpleName(), Objects.requireNonNullElse(e.getCause(), e));
      }
    };
  }

  private static Optional<Class<?>> optional(String name) {
    try {
      return Optional.of(Class.forName(name, false, Flavors.class.getClassLoader()));
    } catch (ClassNotFoundException notUsed) {
      return Optional.empty();
    }
  }

  @SuppressWarnings("unchecked") // The codec has seen that it is an enum.
  private static <E extends Enum<E>> Set<E> enumSet(Class<?> type) {
    return EnumSet.noneOf((Class<E>) type);
  }

  @SuppressWarnings("unchecked") // As enumSet.
  private static <E extends Enum<E>> Map<E, Object> enumMap(Class<?> type) {
    return new EnumMap<>((Class<E>) type);
  }

  static int capacity(int count) {
    return count + count / 3 + 1;
  }

  private static void add(int id, Class<?> type, Flavor.Maker maker) {
    add(new Flavor(id, type, maker));
  }

  private static void add(Flavor flavor) {
    BY_CLASS.put(flavor.type(), number(flavor));
  }

  private static Flavor number(Flavor flavor) {
    BY_ID[flavor.id()] = flavor;
    return flavor;
  }
}
