package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.CompatibleFieldSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedValues;
import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.Point;
import dev.tuplesmith.fixtures.StormWire;
import dev.tuplesmith.internal.codec.factory.Codecs;
import dev.tuplesmith.internal.frame.FrameReader;
import dev.tuplesmith.internal.type.Descriptor;
import dev.tuplesmith.wire.InvalidValueException;
import dev.tuplesmith.wire.WireFormatException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class OpaqueTest {
  @StreamSchema
  record Pair(@Opaque Object first, @Opaque Object second) {}

  @StreamSchema
  record Second(@Opaque Object second) {}

  record Stop(@Opaque(copier = Point.Copier.class) Point point) {}

  @StreamSchema
  record Route(List<Stop> stops, @Opaque Point shared) {}

  private static final Codec<Point> POINT = Codecs.opaque(Point.class, null, null);
  private static final Codec<Object> ANY = Codecs.opaque(Object.class, null, null);

  private final Frames frames = new Frames();

  @Test
  void holdsWhatStormsKryoKnows() {
    for (Object any : List.of(7, "text", 1.5, new HashMap<>(Map.of("a", 1L)))) {
      List<Object> received = new StormWire().send(pair(any, any));

      assertThat(received).containsExactly(any, any);
    }
  }

  @Test
  void theDeclaredClassIsReadAfterItsKryoIdHasShifted() {
    byte[] frame = frames.encode(POINT, new Point(3));
    Frames redeployed = new Frames();
    redeployed.kryo.getClassResolver().unregister(20);
    redeployed.kryo.register(Point.class, 30);

    assertThat(POINT.read(redeployed.open(frame))).isEqualTo(new Point(3));
  }

  @Test
  void aSubclassKeepsItsClassUnlessItsIdNowMeansAnUnrelatedOne() {
    byte[] frame = frames.encode(POINT, new Point.Special());
    assertThat(POINT.read(frames.open(frame))).isInstanceOf(Point.Special.class);

    frames.kryo.register(byte[].class, 21);
    assertThatThrownBy(() -> POINT.read(frames.open(frame)))
        .isInstanceOf(WireFormatException.class)
        .hasMessageContaining("its Kryo id is that of [B, not a Point");
  }

  @Test
  void aClassNameLoadsNothingWhereRegistrationIsRequired() {
    Frames lenient = new Frames();
    lenient.kryo.setRegistrationRequired(false);
    byte[] frame = lenient.encode(ANY, new TreeSet<>(Set.of(1)));
    List<String> asked = new ArrayList<>();
    frames.kryo.setClassLoader(
        new ClassLoader() {
          @Override
          public Class<?> loadClass(String name) throws ClassNotFoundException {
            asked.add(name);
            return super.loadClass(name);
          }
        });

    assertThatThrownBy(() -> ANY.read(frames.open(frame)))
        .isInstanceOf(WireFormatException.class)
        .hasMessageContaining("it names its class");
    assertThat(asked).isEmpty();
    assertThat(ANY.read(lenient.open(frame))).isEqualTo(Set.of(1));
  }

  @Test
  void aFieldDoesNotLeanOnWhatItsSerializerWroteForAnother() {
    for (Serializer<?> remembering :
        List.of(new JavaSerializer(), new CompatibleFieldSerializer<>(frames.kryo, Point.class))) {
      frames.kryo.register(Point.class, remembering);

      assertSecondStandsAlone(new Point(1), new Point(2));
    }
  }

  @Test
  void aFieldDoesNotLeanOnAnothersClassNamesOrReferences() {
    frames.kryo.setRegistrationRequired(false);
    frames.kryo.setReferences(true);
    Object shared = new TreeSet<>(Set.of(1));

    assertSecondStandsAlone(shared, shared);
  }

  private void assertSecondStandsAlone(Object first, Object second) {
    byte[] frame =
        frames.forge(
            OpaqueTest_PairTuple.SCHEMA,
            out -> OpaqueTest_PairTuple.SCHEMA.codec().write(out, new Pair(first, second)));
    Descriptor both = Frames.descriptorOf(OpaqueTest_PairTuple.SCHEMA);

    assertThat(frames.read(new FrameReader<>(both, OpaqueTest_PairTuple.SCHEMA.codec()), frame))
        .isEqualTo(new Pair(first, second));
    assertThat(frames.read(new FrameReader<>(both, OpaqueTest_SecondTuple.SCHEMA.codec()), frame))
        .isEqualTo(new Second(second));
  }

  @Test
  void theGraphAroundAFrameIsLeftIntact() {
    frames.kryo.setRegistrationRequired(false);
    frames.kryo.setReferences(true);
    frames.kryo.register(Point.class, new CompatibleFieldSerializer<>(frames.kryo, Point.class));
    Object set = new TreeSet<>(Set.of(1));
    List<Object> graph =
        new ArrayList<>(
            List.of(
                set, new Point(1), pair(set, new Point(2)), new Point(3), new TreeSet<>(), set));
    Output output = new Output(256, -1);
    frames.kryo.writeClassAndObject(output, graph);

    assertThat(frames.kryo.readClassAndObject(new Input(output.toBytes()))).isEqualTo(graph);
  }

  @Test
  void aFieldWithACopierIsSharedUntilTheValueIsCopied() {
    Schema<Route> schema = OpaqueTest_RouteTuple.SCHEMA;
    Point original = new Point(1);
    Route sent = new Route(List.of(new Stop(original)), original);

    assertThat(schema.from(schema.values(sent)).stops().get(0).point()).isSameAs(original);
    assertThat(schema.copy(sent).stops().get(0).point()).isEqualTo(original).isNotSameAs(original);
  }

  @Test
  void aSerializerThatLeavesBytesIsCaught() {
    Codec<Point> named = Codecs.opaque(Point.class, Point.Serializer.class, null);
    byte[] frame = frames.forge(out -> out.writeBytes(new byte[5], 5));

    assertThatThrownBy(() -> named.read(frames.open(frame)))
        .hasMessageContaining("the serializer of Point read fewer bytes than were written");
  }

  @Test
  void aCyclicValueIsRefusedAndTheKryoWorksOn() {
    List<Object> cyclic = new ArrayList<>();
    cyclic.add(cyclic);
    StormWire wire = new StormWire();

    assertThatThrownBy(() -> wire.write(pair(cyclic, 1)))
        .isInstanceOf(InvalidValueException.class)
        .hasMessageContaining("an opaque value is cyclic");
    assertThat(wire.send(pair(1, 2))).containsExactly(1, 2);
  }

  private static TypedValues<Pair> pair(Object first, Object second) {
    return OpaqueTest_PairTuple.values(new Pair(first, second));
  }
}
