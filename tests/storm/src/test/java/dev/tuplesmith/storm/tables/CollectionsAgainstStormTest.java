package dev.tuplesmith.storm.tables;

import static org.assertj.core.api.Assertions.assertThat;

import com.esotericsoftware.kryo.serializers.JavaSerializer;
import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.StreamSchema;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Hashtable;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.storm.Config;
import org.apache.storm.serialization.KryoValuesDeserializer;
import org.apache.storm.serialization.KryoValuesSerializer;
import org.apache.storm.tuple.Values;
import org.apache.storm.utils.Utils;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/**
 * Sends random collections as plain Storm does and through a schema. Wherever plain Storm delivers
 * one whole, so must the schema. Elsewhere the sender may refuse it, but nothing may be lost.
 * {@code -Dcollections.cases=N} runs more cases.
 */
class CollectionsAgainstStormTest {
  private static final int CASES = Integer.getInteger("collections.cases", 1200);

  record Row(List<String> cells) {}

  static final class Box {
    @Nullable List<String> words;
    @Nullable Map<String, String> headers;
  }

  @StreamSchema
  interface Words {
    List<String> it();
  }

  @StreamSchema
  record Tags(Set<String> it) {}

  @StreamSchema
  record Prices(Set<BigDecimal> it) {}

  @StreamSchema
  record Headers(Map<String, String> it) {}

  @StreamSchema
  record Nested(Map<String, List<Set<String>>> it) {}

  @StreamSchema
  record Parsed(Map<String, @Nullable Object> it) {}

  @StreamSchema
  record Anything(Object it) {}

  @StreamSchema
  record Boxed(Box it) {}

  @StreamSchema
  record Rows(List<Row> it) {}

  /** A schema of one field, the values that fit it, and the way from the field to such a value. */
  private record Place<T>(
      Schema<T> schema,
      Function<Tables, Object> maker,
      UnaryOperator<Object> pack,
      UnaryOperator<Object> unpack) {
    Place(Schema<T> schema, Function<Tables, Object> maker) {
      this(schema, maker, value -> value, field -> field);
    }

    List<Object> emit(Object value) {
      return schema.values(schema.from(new Values(pack.apply(value))));
    }

    Object read(List<Object> values, boolean isUntyped) {
      Object field = isUntyped ? values.get(0) : schema.codec().get(schema.from(values), 0);
      return unpack.apply(Objects.requireNonNull(field));
    }
  }

  @SuppressWarnings("unchecked")
  private static Box boxed(Object value) {
    Box box = new Box();
    box.words = value instanceof List ? (List<String>) value : null;
    box.headers = value instanceof Map ? (Map<String, String>) value : null;
    return box;
  }

  private static Object unboxed(Object box) {
    return Objects.<Object>requireNonNullElse(((Box) box).words, ((Box) box).headers);
  }

  private static final List<Place<?>> PLACES =
      List.of(
          new Place<>(CollectionsAgainstStormTest_WordsTuple.SCHEMA, Tables::words),
          new Place<>(CollectionsAgainstStormTest_TagsTuple.SCHEMA, Tables::set),
          new Place<>(CollectionsAgainstStormTest_PricesTuple.SCHEMA, Tables::decimals),
          new Place<>(CollectionsAgainstStormTest_HeadersTuple.SCHEMA, it -> it.map(it::word)),
          new Place<>(
              CollectionsAgainstStormTest_NestedTuple.SCHEMA, it -> it.map(() -> it.list(it::set))),
          new Place<>(CollectionsAgainstStormTest_ParsedTuple.SCHEMA, Tables::parsedMap),
          new Place<>(
              CollectionsAgainstStormTest_ParsedTuple.SCHEMA, it -> it.map(() -> it.anything(1))),
          new Place<>(CollectionsAgainstStormTest_AnythingTuple.SCHEMA, it -> it.anything(2)),
          new Place<>(
              CollectionsAgainstStormTest_BoxedTuple.SCHEMA,
              Tables::words,
              CollectionsAgainstStormTest::boxed,
              CollectionsAgainstStormTest::unboxed),
          new Place<>(
              CollectionsAgainstStormTest_BoxedTuple.SCHEMA,
              it -> it.map(it::word),
              CollectionsAgainstStormTest::boxed,
              CollectionsAgainstStormTest::unboxed),
          new Place<>(
              CollectionsAgainstStormTest_RowsTuple.SCHEMA,
              Tables::words,
              CollectionsAgainstStormTest::inRow,
              rows -> ((Row) ((List<?>) rows).get(0)).cells()));

  @SuppressWarnings("unchecked")
  private static Object inRow(Object words) {
    return new ArrayList<>(List.of(new Row((List<String>) words)));
  }

  record Workers(KryoValuesSerializer sender, KryoValuesDeserializer receiver) {
    static Workers of(Consumer<Config> settings) {
      Config conf = new Config();
      conf.putAll(Utils.readDefaultConfig());
      conf.remove(Config.TOPOLOGY_KRYO_REGISTER);
      settings.accept(conf);
      return new Workers(new KryoValuesSerializer(conf), new KryoValuesDeserializer(conf));
    }
  }

  private static void registerAll(Config conf) {
    Tables.OWN_CLASSES.forEach(type -> conf.registerSerialization(type, JavaSerializer.class));
    conf.registerSerialization(String.CASE_INSENSITIVE_ORDER.getClass(), JavaSerializer.class);
    Stream.of(
            Box.class,
            Row.class,
            BigDecimal.class,
            LinkedList.class,
            Vector.class,
            CopyOnWriteArrayList.class,
            LinkedHashSet.class,
            TreeSet.class,
            LinkedHashMap.class,
            TreeMap.class,
            ConcurrentHashMap.class,
            Hashtable.class,
            org.json.simple.JSONObject.class,
            org.json.simple.JSONArray.class,
            net.minidev.json.JSONObject.class,
            net.minidev.json.JSONArray.class)
        .forEach(conf::registerSerialization);
  }

  private final List<Workers> topologies =
      List.of(
          Workers.of(conf -> {}),
          Workers.of(CollectionsAgainstStormTest::registerAll),
          Workers.of(conf -> conf.setFallBackOnJavaSerialization(true)));

  private final Map<String, Integer> counts = new TreeMap<>();
  private final List<String> faults = new ArrayList<>();

  @Test
  void everyReaderGetsThePlainAnswers() {
    for (int seed = 0; seed < CASES; seed++) {
      int before = faults.size();
      Place<?> place = PLACES.get(seed % PLACES.size());
      for (boolean isUntyped : List.of(false, true)) {
        run(seed, place, topologies.get(seed % topologies.size()), isUntyped);
      }
      counts.merge(
          faults.size() == before ? "cases that agree" : "cases that differ", 1, Integer::sum);
    }
    System.out.println(counts);

    assertThat(faults.stream().limit(12)).isEmpty();
    assertThat(counts).containsKeys("both send", "only the schema sends", "both refuse");
  }

  private void run(int seed, Place<?> place, Workers workers, boolean isUntyped) {
    // Close seeds give close first numbers.
    Supplier<Object> value =
        () -> place.maker().apply(new Tables(new SplittableRandom(seed).nextLong()));
    String name =
        "seed %d, %s, %s reader".formatted(seed, place.schema(), isUntyped ? "untyped" : "typed");
    boolean plainWorks = plainWorks(place, value, workers);
    try {
      Object near = place.read(place.emit(value.get()), isUntyped);
      boolean isSnapshot =
          !isUntyped
              && place.schema() != CollectionsAgainstStormTest_AnythingTuple.SCHEMA
              && place.schema() != CollectionsAgainstStormTest_BoxedTuple.SCHEMA;
      if (isSnapshot && !refusesToBeEmptied(place.read(place.emit(value.get()), false))) {
        faults.add(name + ": it can be changed");
      }
      note(name + " in one worker", Questions.differences(value.get(), near, isUntyped));
      byte[] bytes = workers.sender().serialize(place.emit(value.get()));
      try {
        Object far = place.read(workers.receiver().deserialize(bytes), isUntyped);
        note(
            name + " in another worker",
            Questions.differences(value.get(), far, isUntyped && plainWorks));
      } catch (RuntimeException e) {
        faults.add(name + ": the receiver fails with " + e);
      }
      count(isUntyped, plainWorks ? "both send" : "only the schema sends");
    } catch (IllegalArgumentException refused) {
      count(isUntyped, plainWorks ? "only plain Storm sends" : "both refuse");
      if (plainWorks) {
        faults.add(name + ": the sender refuses with " + refused);
      }
    }
  }

  private static boolean refusesToBeEmptied(Object container) {
    Collection<?> content =
        container instanceof Map<?, ?> map ? map.keySet() : (Collection<?>) container;
    try {
      boolean wasEmpty = content.isEmpty();
      content.clear();
      return wasEmpty;
    } catch (UnsupportedOperationException immutable) {
      return true;
    }
  }

  private static boolean plainWorks(Place<?> place, Supplier<Object> value, Workers workers) {
    try {
      byte[] bytes = workers.sender().serialize(new Values(place.pack().apply(value.get())));
      Object got = place.unpack().apply(workers.receiver().deserialize(bytes).get(0));
      return Questions.differences(value.get(), got, true).isEmpty();
    } catch (RuntimeException fails) {
      return false;
    }
  }

  private void note(String name, List<String> differences) {
    differences.stream().limit(1).forEach(difference -> faults.add(name + ": " + difference));
  }

  private void count(boolean isUntyped, String outcome) {
    counts.merge(outcome, isUntyped ? 1 : 0, Integer::sum);
  }
}
