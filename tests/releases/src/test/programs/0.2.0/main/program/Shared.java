package program;

import static java.lang.String.CASE_INSENSITIVE_ORDER;

import com.google.common.collect.ImmutableBiMap;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.ImmutableSortedSet;
import java.io.Serializable;
import java.time.DayOfWeek;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Properties;
import java.util.Set;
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
import java.util.concurrent.LinkedBlockingQueue;

/** A collection for each flavor and each order. */
public final class Shared {
  public static final class Tags extends ArrayList<String> {
    private static final long serialVersionUID = 1;
  }

  /** It is left to Kryo. */
  public static final class ByLength implements Comparator<String>, Serializable {
    private static final long serialVersionUID = 1;

    @Override
    public int compare(String one, String other) {
      return Integer.compare(one.length(), other.length());
    }
  }

  private static final List<String> WORDS = List.of("b", "Aa", "ccc");
  private static final Map<String, Integer> COUNTS = new TreeMap<>(Map.of("b", 1, "Aa", 2));

  private Tags declared;
  private Collection<String> leftToKryo;
  private ArrayList<Collection<String>> lists;
  private ArrayList<Set<String>> sets;
  private ArrayList<Map<String, Integer>> maps;
  private Properties properties;
  private EnumSet<DayOfWeek> days;
  private EnumMap<DayOfWeek, Integer> hours;
  private ArrayList<SortedSet<String>> orders;
  private Object[] json;

  static Shared sample() {
    Shared shared = new Shared();
    shared.declared = withWords(new Tags());
    shared.leftToKryo = new LinkedBlockingQueue<>(WORDS);
    shared.lists = new ArrayList<>(lists());
    shared.sets = new ArrayList<>(sets());
    shared.maps = new ArrayList<>(maps());
    shared.properties = new Properties();
    shared.properties.setProperty("k", "v");
    shared.days = EnumSet.of(DayOfWeek.MONDAY, DayOfWeek.FRIDAY);
    shared.hours = new EnumMap<>(Map.of(DayOfWeek.SUNDAY, 7));
    shared.orders = new ArrayList<>(orders());
    String text = "{\"a\":[1,null,\"b\"]}";
    shared.json =
        new Object[] {
          org.json.simple.JSONValue.parse(text),
          net.minidev.json.JSONValue.parse(text),
          org.apache.storm.shade.net.minidev.json.JSONValue.parse(text)
        };
    return shared;
  }

  private static List<Collection<String>> lists() {
    return List.of(
        new ArrayList<>(WORDS),
        new LinkedList<>(WORDS),
        new ArrayDeque<>(WORDS),
        new Vector<>(WORDS),
        withWords(new Stack<>()),
        new ConcurrentLinkedQueue<>(WORDS),
        new ConcurrentLinkedDeque<>(WORDS),
        Collections.synchronizedList(new ArrayList<>(WORDS)),
        new CopyOnWriteArrayList<>(WORDS),
        ImmutableList.copyOf(WORDS),
        new PriorityQueue<>(WORDS));
  }

  /** A hashed set holds one word, since its order depends on its capacity. */
  private static List<Set<String>> sets() {
    Set<String> keys = ConcurrentHashMap.newKeySet();
    keys.add("a");
    return List.of(
        new LinkedHashSet<>(WORDS),
        new HashSet<>(keys),
        keys,
        Collections.synchronizedSet(new HashSet<>(keys)),
        new CopyOnWriteArraySet<>(WORDS),
        ImmutableSet.copyOf(WORDS),
        new ConcurrentSkipListSet<>(WORDS),
        ImmutableSortedSet.copyOf(WORDS));
  }

  private static List<Map<String, Integer>> maps() {
    Map<String, Integer> one = Map.of("a", 1);
    return List.of(
        new LinkedHashMap<>(COUNTS),
        new HashMap<>(one),
        new ConcurrentHashMap<>(one),
        new Hashtable<>(one),
        Collections.synchronizedMap(new HashMap<>(one)),
        ImmutableMap.copyOf(COUNTS),
        ImmutableBiMap.copyOf(COUNTS),
        new TreeMap<>(COUNTS),
        new ConcurrentSkipListMap<>(COUNTS),
        ImmutableSortedMap.copyOf(COUNTS));
  }

  private static List<SortedSet<String>> orders() {
    return List.of(
        new TreeSet<>(WORDS),
        sortedBy(Comparator.naturalOrder()),
        sortedBy(Comparator.reverseOrder()),
        sortedBy(CASE_INSENSITIVE_ORDER),
        sortedBy(CASE_INSENSITIVE_ORDER.reversed()),
        sortedBy(new ByLength()));
  }

  private static SortedSet<String> sortedBy(Comparator<String> order) {
    return withWords(new TreeSet<>(order));
  }

  private static <C extends Collection<String>> C withWords(C collection) {
    collection.addAll(WORDS);
    return collection;
  }
}
