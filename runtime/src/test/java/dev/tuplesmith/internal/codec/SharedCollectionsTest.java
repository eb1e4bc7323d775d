package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.internal.codec.factory.Codecs;
import java.time.DayOfWeek;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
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
import java.util.PriorityQueue;
import java.util.Properties;
import java.util.Set;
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
import org.junit.jupiter.api.Test;

@SuppressWarnings("JdkObsolete")
class SharedCollectionsTest {
  private final Frames frames = new Frames();
  private final Codec<Object> collection = Codecs.sharedCollection(Collection.class, Frames.STRING);
  private final Codec<Object> map = Codecs.sharedMap(Map.class, Frames.STRING, Frames.STRING);

  @SuppressWarnings("serial")
  public static final class Headers extends TreeMap<String, String> {
    public Headers() {
      super(String.CASE_INSENSITIVE_ORDER);
      put("preset", "1");
    }
  }

  static final class ByLength implements Comparator<String> {
    @Override
    public int compare(String left, String right) {
      return left.length() - right.length();
    }
  }

  @StreamSchema
  record Declared(
      EnumSet<DayOfWeek> days,
      EnumMap<DayOfWeek, Long> hours,
      Headers headers,
      ArrayList<Long> ids) {}

  @Test
  void aCollectionComesBackAsTheClassThatWasSent() {
    List<Collection<String>> all =
        List.of(
            new ArrayList<>(),
            new LinkedList<>(),
            new ArrayDeque<>(),
            new Vector<>(),
            new Stack<>(),
            new ConcurrentLinkedQueue<>(),
            new ConcurrentLinkedDeque<>(),
            new CopyOnWriteArrayList<>(),
            new CopyOnWriteArraySet<>(),
            new LinkedHashSet<>(),
            new HashSet<>(),
            ConcurrentHashMap.newKeySet(),
            new TreeSet<>(),
            new ConcurrentSkipListSet<>(),
            new PriorityQueue<>(Comparator.reverseOrder()),
            Collections.synchronizedList(new ArrayList<>()),
            Collections.synchronizedSet(new HashSet<>()));
    for (Collection<String> sent : all) {
      sent.addAll(List.of("b", "c", "a"));

      Collection<?> arrived = (Collection<?>) frames.send(collection, sent);

      assertThat(arrived).hasSameClassAs(sent);
      assertThat(arrived.toArray()).containsExactly(sent.toArray());
    }
  }

  @Test
  void aMapComesBackAsTheClassThatWasSent() {
    List<Map<? super String, ? super String>> all =
        List.of(
            new HashMap<>(),
            new LinkedHashMap<>(),
            new ConcurrentHashMap<>(),
            new Hashtable<>(),
            new Properties(),
            new TreeMap<>(),
            new ConcurrentSkipListMap<>(),
            Collections.synchronizedMap(new HashMap<>()));
    for (Map<? super String, ? super String> sent : all) {
      sent.put("b", "1");
      sent.put("a", "2");

      assertThat(frames.send(map, sent)).isEqualTo(sent).hasSameClassAs(sent);
    }
  }

  @Test
  void aViewOrAnImmutableCollectionComesBackMutable() {
    assertThat(frames.send(collection, List.of("a"))).isExactlyInstanceOf(ArrayList.class);
    assertThat(frames.send(collection, Arrays.asList("a", "b").subList(1, 2)))
        .isEqualTo(List.of("b"));
    assertThat(frames.send(collection, Map.of("a", 1).keySet()))
        .isExactlyInstanceOf(LinkedHashSet.class);
    assertThat(frames.send(map, Collections.emptyMap())).isExactlyInstanceOf(LinkedHashMap.class);
    assertThat(frames.send(map, new TreeMap<>(Map.of("a", "1")).descendingMap()))
        .isInstanceOfSatisfying(
            TreeMap.class,
            tree -> assertThat(tree.comparator()).isEqualTo(Comparator.reverseOrder()));
  }

  @Test
  void aSortedMapKeepsItsOrder() {
    Map<String, String> sent = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    sent.put("Content-Type", "text");

    assertThat(((Map<?, ?>) frames.send(map, sent)).get("content-type")).isEqualTo("text");
  }

  @Test
  void anotherComparatorIsLeftToKryo() {
    Set<String> sent = new TreeSet<>(new ByLength());
    sent.addAll(List.of("aaa", "b"));

    assertThatThrownBy(() -> frames.send(collection, sent)).hasMessageContaining("its comparator");
    frames.kryo.register(ByLength.class);
    assertThat(((TreeSet<?>) frames.send(collection, sent)).comparator())
        .isInstanceOf(ByLength.class);
  }

  @Test
  void aClassThatHoldsMoreThanItsElementsIsNotReplaced() {
    Properties withDefaults = new Properties(System.getProperties());

    assertThatThrownBy(() -> frames.send(map, withDefaults)).hasMessageContaining("left to Kryo");
    assertThatThrownBy(() -> frames.send(map, new IdentityHashMap<>()))
        .hasMessageContaining("left to Kryo");
    assertThatThrownBy(() -> frames.send(map, new Headers())).hasMessageContaining("left to Kryo");
    assertThatThrownBy(() -> frames.send(collection, new LinkedBlockingQueue<>(1)))
        .hasMessageContaining("left to Kryo");
  }

  @Test
  void aDeclaredClassIsSharedAndComesBackAsItself() {
    Headers headers = new Headers();
    headers.clear();
    headers.put("Host", "a");
    Declared sent =
        new Declared(
            EnumSet.noneOf(DayOfWeek.class),
            new EnumMap<>(Map.of(DayOfWeek.MONDAY, 8L)),
            headers,
            new ArrayList<>());

    Declared arrived =
        (Declared) frames.read(frames.write(SharedCollectionsTest_DeclaredTuple.values(sent)));

    assertThat(arrived).isEqualTo(sent);
    assertThat(arrived.headers()).containsOnlyKeys("Host").containsKey("host");
    assertThat(SharedCollectionsTest_DeclaredTuple.values(sent).get(2)).isSameAs(headers);
  }

  @Test
  void anUntypedProducersNumbersAreConvertedInACopy() {
    List<Object> ids = new ArrayList<>(List.of(1, 2L));
    List<Object> values =
        List.of(
            EnumSet.noneOf(DayOfWeek.class), new EnumMap<>(DayOfWeek.class), new Headers(), ids);

    assertThat(SharedCollectionsTest_DeclaredTuple.SCHEMA.from(values).ids())
        .containsExactly(1L, 2L);
    assertThat(ids).containsExactly(1, 2L);
    ids.add("three");
    assertThatThrownBy(() -> SharedCollectionsTest_DeclaredTuple.SCHEMA.from(values))
        .hasMessageContaining("ids[2]: expected long");
  }

  @Test
  void aLyingFrameIsRefused() {
    assertThatThrownBy(() -> collection.read(frames.open(Frames.withHeader("02ffffffff03"))))
        .hasMessageContaining("ends early");
    assertThatThrownBy(() -> map.read(frames.open(Frames.withHeader("3f00"))))
        .hasMessageContaining("numbered 63");
  }
}
