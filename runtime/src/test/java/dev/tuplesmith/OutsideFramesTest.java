package dev.tuplesmith;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.protobuf.Timestamp;
import dev.tuplesmith.annotations.Adapters;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.Avros.Digest;
import dev.tuplesmith.fixtures.StormWire;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.net.URI;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.storm.Config;
import org.apache.storm.state.DefaultStateSerializer;
import org.apache.storm.tuple.Values;
import org.apache.storm.utils.Utils;
import org.json.simple.JSONObject;
import org.jspecify.annotations.NullUnmarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Classes, open types, shared collections, adapted types and messages, off the usual wire. */
@NullUnmarked
@SuppressWarnings({"NonApiType", "JdkObsolete", "ArrayRecordComponent"})
class OutsideFramesTest {
  private static final Schema<Cargo> CARGO = OutsideFramesTest_CargoTuple.SCHEMA;

  enum Size {
    SMALL,
    LARGE
  }

  static class Crate {
    final String name;
    Map<String, String[]> notes = new HashMap<>(Map.of("k", new String[] {"v"}));

    Crate(String name) {
      this.name = name;
    }
  }

  @StreamSchema
  static final class ColdCrate extends Crate {
    int degrees = -18;

    ColdCrate() {
      super("cold");
    }
  }

  static final class Box<T> {
    final T content;

    Box(T content) {
      this.content = content;
    }
  }

  static final class Labels extends HashMap<String, Size> {
    private static final long serialVersionUID = 1;
  }

  static final class Money {
    final long cents;

    Money(long cents) {
      this.cents = cents;
    }
  }

  static final class MoneyAdapter implements TypeAdapter<Money, Long> {
    @Override
    public Long toWire(Money money) {
      return money.cents;
    }

    @Override
    public Money fromWire(Long cents) {
      return new Money(cents);
    }
  }

  @StreamSchema
  @Adapters(MoneyAdapter.class)
  record Cargo(
      Crate crate,
      Crate subclass,
      Box<List<Long>> longs,
      Box<List<Integer>> ints,
      Map<String, Object> json,
      Object any,
      Object[] several,
      SortedMap<String, Crate> sorted,
      LinkedList<UUID> queue,
      Collection<Size> sizes,
      EnumSet<Size> none,
      EnumMap<Size, Money> prices,
      Labels labels,
      ImmutableList<String> guava,
      Money price,
      URI home,
      InetAddress host,
      ByteBuffer body,
      Timestamp proto,
      Digest avro) {}

  @StreamSchema
  record Anything(Object value) {}

  private static Cargo cargo() {
    SortedMap<String, Crate> sorted = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    sorted.put("A", new Crate("a"));
    Labels labels = new Labels();
    labels.put("l", Size.LARGE);
    return new Cargo(
        new Crate("tea"),
        new ColdCrate(),
        new Box<>(List.of(1L)),
        new Box<>(List.of(1)),
        Map.of(
            "at",
            Instant.EPOCH,
            "nested",
            new LinkedHashMap<>(Map.of("ids", List.of(new UUID(1, 2))))),
        new ColdCrate(),
        new Object[] {1, BigDecimal.TEN},
        sorted,
        new LinkedList<>(List.of(new UUID(3, 4))),
        Arrays.asList(Size.SMALL),
        EnumSet.noneOf(Size.class),
        new EnumMap<>(Map.of(Size.SMALL, new Money(5))),
        labels,
        ImmutableList.of("g"),
        new Money(6),
        URI.create("urn:home"),
        InetAddress.getLoopbackAddress(),
        ByteBuffer.wrap(new byte[] {7}),
        Timestamp.newBuilder().setSeconds(8).build(),
        new Digest(new byte[] {9, 10}));
  }

  private static StormWire registering(Schema<?>... schemas) {
    Config conf = new Config();
    FieldTypes.register(conf, schemas);
    return new StormWire(conf);
  }

  private static void assertIsCargo(List<?> values) {
    Cargo cargo = CARGO.from(values);
    assertThat(CARGO.codec().equal(cargo, cargo())).as(CARGO.codec().show(cargo)).isTrue();
    assertThat(cargo.subclass()).isInstanceOf(ColdCrate.class);
    assertThat(cargo.sorted().get("a")).isNotNull();
    assertThat(cargo.ints().content).isEqualTo(List.of(1));
    assertThat(EnumSet.complementOf(cargo.none())).containsExactly(Size.values());
  }

  @Test
  void surviveRepacking() {
    assertIsCargo(
        registering(CARGO, OutsideFramesTest_ColdCrateTuple.SCHEMA)
            .send(new ArrayList<>(CARGO.values(cargo()))));
  }

  @Test
  void surviveJavaSerialization() {
    assertIsCargo(Utils.javaDeserialize(Utils.javaSerialize(CARGO.values(cargo())), List.class));
  }

  @Test
  void surviveInState() {
    byte[] stored = new DefaultStateSerializer<>().serialize(CARGO.values(cargo()));

    assertIsCargo(new DefaultStateSerializer<List<?>>().deserialize(stored));
  }

  static Stream<Object> valuesThatNeedNoRegistrationInAFrame() {
    return Stream.of(
        List.of(),
        List.of(1),
        List.of(1, 2, 3),
        Set.of(1),
        Set.of(1, 2, 3),
        Map.of(),
        Map.of(1, 2),
        Collections.emptyList(),
        Collections.singletonMap(1, 2),
        Collections.unmodifiableList(new ArrayList<>(List.of(1))),
        Collections.synchronizedMap(new HashMap<>(Map.of(1, 2))),
        new TreeSet<>(Set.of(1)),
        new ConcurrentHashMap<>(Map.of(1, 2)),
        new JSONObject(Map.of("k", 1L)),
        ImmutableList.of(1, 2),
        ImmutableMap.of(1, 2),
        new ArrayList<>(
            List.of(
                new UUID(1, 2),
                ZoneId.of("Asia/Tokyo"),
                URI.create("urn:a"),
                new java.sql.Timestamp(1))),
        new long[] {1},
        new String[] {"a"},
        InetAddress.getLoopbackAddress(),
        ByteBuffer.wrap(new byte[] {1}));
  }

  @ParameterizedTest
  @MethodSource("valuesThatNeedNoRegistrationInAFrame")
  void anOpenFieldsValueSurvivesRepacking(Object value) {
    assertThat(registering(OutsideFramesTest_AnythingTuple.SCHEMA).send(new Values(value)).get(0))
        .isEqualTo(value);
  }

  @Test
  void aGenericClassWithOtherArgumentsIsRefused() {
    Box<String> misfit = new Box<>("text");

    assertThatThrownBy(() -> registering(CARGO).write(new Values(misfit)))
        .hasMessageContaining("Box fits none of its uses");
  }
}
