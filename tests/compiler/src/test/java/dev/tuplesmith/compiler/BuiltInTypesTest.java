package dev.tuplesmith.compiler;

import com.google.common.collect.ImmutableList;
import dev.tuplesmith.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each library type that needs no adapter, in each place where a field can be declared. */
class BuiltInTypesTest {
  private static final String IMPORTS =
      """
      import com.google.common.collect.*;
      import java.net.*;
      import java.util.concurrent.*;
      import java.util.concurrent.atomic.*;
      """;

  private static final List<String> FIELDS =
      """
      URI uri = URI.create("urn:a")
      URL url = URI.create("file:/a").toURL()
      InetAddress address = InetAddress.getLoopbackAddress()
      Inet4Address address4 = (Inet4Address) InetAddress.getByAddress(new byte[] {127, 0, 0, 1})
      Inet6Address address6 = (Inet6Address) InetAddress.getByName("[::1]")
      InetSocketAddress socket = new InetSocketAddress(InetAddress.getLoopbackAddress(), 80)
      java.io.File file = new java.io.File("a/b")
      java.nio.charset.Charset charset = java.nio.charset.StandardCharsets.UTF_16LE
      TimeZone zone = TimeZone.getTimeZone("Europe/Oslo")
      StringBuilder builderOfText = new StringBuilder("a")
      StringBuffer bufferOfText = new StringBuffer("b")
      BitSet bits = BitSet.valueOf(new long[] {5, 1})
      LongAdder adder = new LongAdder()
      AtomicIntegerArray atomicInts = new AtomicIntegerArray(new int[] {1, -2})
      AtomicLongArray atomicLongs = new AtomicLongArray(new long[] {1L << 40, -2})
      Locale locale = Locale.CANADA_FRENCH
      Currency currency = Currency.getInstance("NOK")
      java.nio.ByteBuffer buffer = java.nio.ByteBuffer.wrap(new byte[] {1, 2})
      java.sql.Date day = new java.sql.Date(5)
      java.sql.Time time = new java.sql.Time(6)
      java.sql.Timestamp stamp = java.sql.Timestamp.from(java.time.Instant.ofEpochSecond(7, 8))
      AtomicBoolean atomicBoolean = new AtomicBoolean(true)
      AtomicInteger atomicInteger = new AtomicInteger(-1)
      AtomicLong atomicLong = new AtomicLong(1L << 40)
      OptionalInt optionalInt = OptionalInt.of(1)
      OptionalLong optionalLong = OptionalLong.empty()
      OptionalDouble optionalDouble = OptionalDouble.of(0.5)
      Collection<URI> collection = List.of(URI.create("urn:b"))
      Queue<String> queue = new LinkedList<>(List.of("b", "a"))
      Deque<String> deque = new ArrayDeque<>(List.of("b", "a"))
      SortedSet<String> sortedSet = new TreeSet<>(Set.of("b", "a")).descendingSet()
      NavigableSet<String> navigableSet = new TreeSet<>(Set.of("b", "a"))
      SortedMap<String, Long> sortedMap = new TreeMap<>(Map.of("b", 1L, "a", 2L))
      NavigableMap<String, Long> navigableMap = new TreeMap<>(Map.of("b", 1L, "a", 2L))
      ConcurrentMap<String, Long> concurrentMap = new ConcurrentHashMap<>(Map.of("a", 1L))
      EnumSet<TimeUnit> enumSet = EnumSet.of(TimeUnit.DAYS)
      EnumSet<TimeUnit> emptyEnumSet = EnumSet.noneOf(TimeUnit.class)
      EnumMap<TimeUnit, String> enumMap = new EnumMap<>(Map.of(TimeUnit.DAYS, "d"))
      ArrayList<String> arrayList = new ArrayList<>(List.of("b", "a"))
      LinkedList<String> linkedList = new LinkedList<>(List.of("b", "a"))
      ArrayDeque<String> arrayDeque = new ArrayDeque<>(List.of("b", "a"))
      Vector<String> vector = new Vector<>(List.of("b", "a"))
      Stack<String> stack = new Stack<>()
      PriorityQueue<String> priorityQueue = new PriorityQueue<>(List.of("b", "a"))
      CopyOnWriteArrayList<String> copyOnWriteList = new CopyOnWriteArrayList<>(List.of("b", "a"))
      ConcurrentLinkedQueue<String> linkedQueue = new ConcurrentLinkedQueue<>(List.of("b", "a"))
      ConcurrentLinkedDeque<String> linkedDeque = new ConcurrentLinkedDeque<>(List.of("b", "a"))
      HashSet<String> hashSet = new HashSet<>(List.of("a"))
      LinkedHashSet<String> linkedSet = new LinkedHashSet<>(List.of("b", "a"))
      TreeSet<String> treeSet = new TreeSet<>(List.of("b", "a"))
      ConcurrentSkipListSet<String> skipSet = new ConcurrentSkipListSet<>(List.of("b", "a"))
      HashMap<String, Long> hashMap = new HashMap<>(Map.of("a", 1L))
      LinkedHashMap<String, Long> linkedMap = new LinkedHashMap<>(Map.of("b", 1L, "a", 2L))
      TreeMap<String, Long> treeMap = new TreeMap<>(Map.of("b", 1L, "a", 2L))
      Hashtable<String, Long> hashtable = new Hashtable<>(Map.of("a", 1L))
      Properties properties = new Properties()
      ConcurrentHashMap<String, Long> concurrentHashMap = new ConcurrentHashMap<>(Map.of("a", 1L))
      ConcurrentSkipListMap<String, Long> skipMap = new ConcurrentSkipListMap<>(Map.of("a", 1L))
      ImmutableCollection<String> immutableCollection = ImmutableSet.of("b", "a")
      ImmutableList<String> immutableList = ImmutableList.of("b", "a")
      ImmutableSet<String> immutableSet = ImmutableSet.of("b", "a")
      ImmutableSortedSet<String> immutableSortedSet = ImmutableSortedSet.of("b", "a")
      ImmutableMap<String, Long> immutableMap = ImmutableMap.of("b", 1L, "a", 2L)
      ImmutableSortedMap<String, Long> immutableSortedMap = ImmutableSortedMap.of("b", 1L, "a", 2L)
      ImmutableBiMap<String, Long> immutableBiMap = ImmutableBiMap.of("b", 1L, "a", 2L)
      """
          .lines()
          .toList();

  private static String declarations(String separator) {
    return FIELDS.stream()
        .map(field -> field.replaceFirst(" = .*", ""))
        .collect(Collectors.joining(separator));
  }

  /** The generated code casts what it reads, so each value is also of its declared class. */
  @ParameterizedTest
  @EnumSource
  void eachComesBackInAClassARecordAndAnInterface(Toolchain toolchain) throws Exception {
    Build build =
        new Project(toolchain)
            .type(
                "p.Bean",
                IMPORTS
                    + "@StreamSchema public class Bean { public %s; public Bean() throws Exception {} }"
                        .formatted(String.join("; public ", FIELDS)))
            .type(
                "p.Row",
                IMPORTS
                    + "@StreamSchema public record Row(%s) { public static Row of(Bean b) { return new Row(%s); } }"
                        .formatted(
                            declarations(", "),
                            declarations("\n").replaceAll(".* ", "b.").replace("\n", ", ")))
            .type(
                "p.View",
                IMPORTS + "@StreamSchema interface View { " + declarations("(); ") + "(); }")
            .dependingOn(Project.locationsOf(ImmutableList.class).get(0))
            .compile()
            .clean();
    ClassLoader loader = build.load();
    Object bean = loader.loadClass("p.Bean").getConstructor().newInstance();
    Object row = loader.loadClass("p.Row").getMethod("of", bean.getClass()).invoke(null, bean);
    Schema<?> ofRow = Build.schemaOf(loader.loadClass("p.RowTuple"));

    assertCrosses(Build.schemaOf(loader.loadClass("p.BeanTuple")), bean);
    List<Object> fields = assertCrosses(ofRow, row);
    Schema<?> ofView = Build.schemaOf(loader.loadClass("p.ViewTuple"));
    assertCrosses(ofView, ofView.from(new ArrayList<>(fields)));
  }

  /** Returns the tuple's values. */
  private static <T> List<Object> assertCrosses(Schema<T> schema, Object sample) throws Exception {
    T value = schema.codec().accept(sample, "sample");
    Wire.inWorker(sample.getClass(), () -> Wire.assertFieldsCross(schema, value));
    return schema.values(value);
  }
}
