package dev.tuplesmith;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.protobuf.FieldMask;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.EverythingTuple;
import dev.tuplesmith.fixtures.Everythings;
import dev.tuplesmith.fixtures.Order;
import dev.tuplesmith.fixtures.OrderTuple;
import dev.tuplesmith.fixtures.Orders;
import dev.tuplesmith.fixtures.Parcel;
import dev.tuplesmith.fixtures.ParcelTuple;
import dev.tuplesmith.fixtures.Parcel_LabelTuple;
import dev.tuplesmith.fixtures.Point;
import dev.tuplesmith.fixtures.StormWire;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.wire.WireFormatException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.apache.storm.Config;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;

/** Field values that an untyped bolt has repacked, and so meet plain Kryo. */
class FieldTypesTest {
  private final StormWire wire = registering(ParcelTuple.SCHEMA);

  private static StormWire registering(Schema<?>... schemas) {
    Config conf = new Config();
    FieldTypes.register(conf, schemas);
    return new StormWire(conf);
  }

  @Test
  void areRefusedUntilTheyAreRegistered() {
    List<Object> repacked = new ArrayList<>(OrderTuple.values(Orders.paid()));

    assertThatThrownBy(() -> new StormWire().write(repacked))
        .hasMessageContaining("Class is not registered: java.time.Instant");
    assertThat(registering(OrderTuple.SCHEMA).send(repacked)).isEqualTo(repacked);
  }

  @Test
  void comeBackExactly() {
    List<Object> sent = new ArrayList<>(ParcelTuple.values(Parcel.sample()));

    List<Object> received = wire.send(sent);

    assertThat(received.toArray()).isEqualTo(sent.toArray());
    assertThat(received.stream().map(Object::getClass).toList())
        .isEqualTo(sent.stream().map(Object::getClass).toList());
  }

  @StreamSchema
  record Words(List<String> words) {}

  @Test
  void mayHaveBeenAnyViewOfAnImmutableList() {
    StormWire repacking = registering(FieldTypesTest_WordsTuple.SCHEMA);
    for (List<String> words :
        List.<List<String>>of(
            List.of("a", "b", "c").subList(1, 3),
            Collections.nCopies(2, "a"),
            ImmutableList.of("a", "b", "c").subList(1, 3),
            ImmutableList.of("a", "b").reverse(),
            ImmutableSet.of("a", "b").asList(),
            FieldMask.newBuilder().addPaths("a").build().getPathsList())) {
      List<Object> repacked = new ArrayList<>(FieldTypesTest_WordsTuple.values(new Words(words)));

      assertThat(repacking.send(repacked)).containsExactly(words);
    }
  }

  @Test
  void mayBeOfEveryType() {
    Config conf = new Config();
    conf.registerSerialization(Point.class);
    conf.registerSerialization(Point.Special.class);
    FieldTypes.register(conf, EverythingTuple.SCHEMA);

    assertThatFieldsSurvive(
        new StormWire(conf), EverythingTuple.SCHEMA.codec(), Everythings.golden());
  }

  /** Repacks the struct's fields, and in turn those of each struct among them. */
  private static <T> void assertThatFieldsSurvive(
      StormWire wire, StructCodec<T> codec, Object struct) {
    T value = codec.accept(struct, "value");
    Values repacked = new Values();
    for (Field field : codec.fields()) {
      Object part = codec.get(value, repacked.size());
      repacked.add(part);
      if (field.codec() instanceof StructCodec<?> nested) {
        assertThatFieldsSurvive(wire, nested, part);
      }
    }

    T received = codec.assemble(wire.send(repacked).toArray());

    assertThat(codec.equal(received, value)).as(codec.show(received)).isTrue();
  }

  @Test
  void mayComeFromAnyDepth() {
    Order order = Orders.paid();
    Values parts = new Values(order.status(), order.items().get(0), order.placed());

    assertThat(wire.send(parts)).isEqualTo(parts);
  }

  @Test
  void mayBeWholeValuesOfTheSchema() {
    Parcel received = (Parcel) wire.send(new Values(Parcel.sample())).get(0);

    assertThat(ParcelTuple.SCHEMA.codec().equal(received, Parcel.sample())).isTrue();
  }

  @Test
  void mayBeArraysThatTheSchemaWouldRefuse() {
    String[] withNull = {"a", null};

    assertThat(wire.send(new Values((Object) withNull)).get(0)).isEqualTo(withNull);
  }

  @Test
  void keepTheTypeArgumentsOfAGenericRecord() {
    Values boxes = new Values(new Parcel.Box<>(7L), new Parcel.Box<>(7), new Parcel.Box<>("7"));

    assertThat(wire.send(boxes)).isEqualTo(boxes);
    assertThatThrownBy(() -> wire.write(new Values(new Parcel.Box<>((short) 7))))
        .hasMessageContaining("Parcel$Box fits none of its uses");
  }

  @Test
  void areRefusedWithThePathOfAFault() {
    Order.Item item = new Order.Item("tea", 1, Arrays.asList("green", null));

    assertThatThrownBy(() -> wire.write(new Values(item))).hasMessageContaining("Item.tags[1]");
  }

  @Test
  void areNotMisreadOnceTheirRecordHasAnotherShape() {
    byte[] stored = wire.write(new Values(new Parcel.Box<>(7L)));

    assertThatThrownBy(() -> registering(Parcel_LabelTuple.SCHEMA).read(stored))
        .isInstanceOf(WireFormatException.class)
        .hasMessageContaining("Parcel$Box that was written when it had other fields");
  }

  /** Stored values carry this hash, so the text behind it must not change. */
  @Test
  void carryAHashOfTheirShape() {
    String shape =
        """
        STRUCT Item[sku: String, quantity: int, tags: List<String>]
        SCALAR String[]
        SCALAR int[]
        LIST List<String>[String]\
        """;

    assertThat(wire.write(new Values(Orders.paid().items().get(0))))
        .containsSequence(ByteBuffer.allocate(5).put((byte) 0).putInt(shape.hashCode()).array());
  }

  @Test
  void areRefusedIfTruncated() {
    byte[] whole = wire.write(new Values(new Parcel.Sender("Ada", Optional.empty())));

    assertThatThrownBy(() -> wire.read(Arrays.copyOf(whole, whole.length - 2)))
        .isInstanceOf(WireFormatException.class)
        .hasMessageContaining("Parcel$Sender: the input ends early");
  }

  @Test
  void stillReadAfterMoreSchemasAreRegistered() {
    List<Object> repacked = new ArrayList<>(OrderTuple.values(Orders.paid()));
    byte[] stored = registering(OrderTuple.SCHEMA).write(repacked);

    assertThat(registering(ParcelTuple.SCHEMA, OrderTuple.SCHEMA).read(stored)).isEqualTo(repacked);
  }
}
