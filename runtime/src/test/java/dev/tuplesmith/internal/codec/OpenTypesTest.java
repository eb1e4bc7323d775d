package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.annotations.Open;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.internal.codec.factory.Codecs;
import dev.tuplesmith.internal.codec.value.DeepStack;
import dev.tuplesmith.internal.codec.value.Limits;
import dev.tuplesmith.wire.InvalidValueException;
import dev.tuplesmith.wire.WireFormatException;
import java.io.File;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.ByteBuffer;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import org.apache.storm.shade.net.minidev.json.JSONArray;
import org.apache.storm.shade.net.minidev.json.JSONObject;
import org.apache.storm.shade.net.minidev.json.JSONValue;
import org.jspecify.annotations.NullUnmarked;
import org.junit.jupiter.api.Test;

@NullUnmarked // As users' classes mostly are.
@SuppressWarnings("ArrayRecordComponent") // Users' records hold arrays.
class OpenTypesTest {
  private final Frames frames = new Frames();

  @StreamSchema
  record Anything(Object value) {}

  static class Shape {
    String name = "shape";
  }

  @StreamSchema
  static final class Circle extends Shape {
    double radius = 2;
  }

  static final class Square extends Shape {
    double side = 3;
  }

  @StreamSchema
  static final class Bomb {
    static int made;

    int fuse;

    Bomb() {
      made++;
    }
  }

  @StreamSchema
  record Drawing(Shape shape, @Open Comparable<?> rank) {}

  @StreamSchema
  interface Note {
    String text();
  }

  @StreamSchema
  record Parsed(JSONObject event, Map<String, Object> extra, Object[] row) {}

  private Object send(Object value) {
    byte[] frame = frames.write(OpenTypesTest_AnythingTuple.values(new Anything(value)));
    return ((Anything) frames.read(frame)).value();
  }

  private Drawing send(Shape shape, Comparable<?> rank) {
    return (Drawing)
        frames.read(frames.write(OpenTypesTest_DrawingTuple.values(new Drawing(shape, rank))));
  }

  @Test
  @SuppressWarnings("JavaUtilDate")
  void eachScalarComesBackAsItsOwnClass() {
    List<Object> values =
        List.of(
            "text",
            1,
            1L,
            1.0,
            true,
            1f,
            (short) 1,
            (byte) 1,
            'c',
            new BigDecimal("1.50"),
            BigInteger.TEN,
            new UUID(1, 2),
            new Date(5),
            new Timestamp(5),
            Instant.EPOCH,
            LocalDate.EPOCH,
            ZoneId.of("Europe/Oslo"),
            ZoneOffset.UTC,
            URI.create("a:b"),
            new byte[] {1},
            new long[] {2},
            new String[] {"a", null},
            new Object[] {1, null, "a"},
            ByteBuffer.wrap(new byte[] {3}));

    assertThat(values)
        .allSatisfy(value -> assertThat(send(value)).isEqualTo(value).hasSameClassAs(value));
  }

  @Test
  void parsedJsonKeepsItsClassesWithNothingRegistered() {
    JSONObject event =
        (JSONObject) JSONValue.parse("{\"a\":[1,2.5,null,{\"b\":12345678901}],\"c\":{}}");
    Parsed sent = new Parsed(event, Map.of("nested", event), new Object[] {event.get("a")});

    Parsed arrived = (Parsed) frames.read(frames.write(OpenTypesTest_ParsedTuple.values(sent)));

    assertThat(arrived.event()).isEqualTo(event);
    assertThat(arrived.event().get("c")).isExactlyInstanceOf(JSONObject.class);
    assertThat(arrived.extra().get("nested"))
        .isExactlyInstanceOf(JSONObject.class)
        .isEqualTo(event);
    assertThat(arrived.row()[0]).isExactlyInstanceOf(JSONArray.class).isEqualTo(event.get("a"));
  }

  @Test
  void aSubclassThatIsASchemaArrivesWholeWithNothingRegistered() {
    Circle circle = new Circle();
    circle.radius = 9;

    assertThat(send(circle, 1).shape())
        .isExactlyInstanceOf(Circle.class)
        .usingRecursiveComparison()
        .isEqualTo(circle);
    assertThat(send(new Shape(), "first").shape()).isExactlyInstanceOf(Shape.class);
    assertThat(send(OpenTypesTest_NoteTuple.of("hi"))).isEqualTo(OpenTypesTest_NoteTuple.of("hi"));
    assertThat(send(new Anything(4))).isEqualTo(new Anything(4));
  }

  @Test
  void anyOtherSubclassIsLeftToKryo() {
    Square square = new Square();
    square.side = 8;

    assertThatThrownBy(() -> send(square, 1))
        .isInstanceOf(InvalidValueException.class)
        .hasMessageContainingAll("Drawing.shape: ", "Square is left to Kryo", "not registered");
    frames.kryo.register(Square.class);
    assertThat(((Square) send(square, 1).shape()).side).isEqualTo(8);
  }

  @Test
  void aCopyNeedsNoRegistration() {
    Square square = new Square();

    Shape copy = OpenTypesTest_DrawingTuple.SCHEMA.copy(new Drawing(square, 1)).shape();

    assertThat(copy)
        .isNotSameAs(square)
        .isExactlyInstanceOf(Square.class)
        .usingRecursiveComparison()
        .isEqualTo(square);
  }

  static final class Labelled extends Shape {
    final UUID id = new UUID(1, 2);
    final InetAddress origin = InetAddress.getLoopbackAddress();
    final List<Object> links = new ArrayList<>(List.of(URI.create("urn:a"), new File("a")));
  }

  @Test
  void aCopyOfASubclassKeepsTheJdksImmutableValues() {
    Labelled sent = new Labelled();
    sent.links.add(new InetSocketAddress(sent.origin, 1));
    sent.links.add(Pattern.compile("a"));

    Labelled copy = (Labelled) OpenTypesTest_DrawingTuple.SCHEMA.copy(new Drawing(sent, 1)).shape();

    assertThat(copy.id).isSameAs(sent.id);
    assertThat(copy.links).isEqualTo(sent.links).isNotSameAs(sent.links);
  }

  @Test
  void noFrameBuildsAClassThatDoesNotFit() {
    Bomb bomb = new Bomb();
    int made = Bomb.made;
    Codec<Object> anything = Codecs.open(Object.class);
    Codec<Object> shape = Codecs.open(Shape.class);
    frames.kryo.register(Shape.class);

    for (Object value : List.of(bomb, List.of(bomb), "text", Map.of("k", bomb))) {
      assertThatThrownBy(() -> shape.read(frames.open(frames.encode(anything, value))))
          .isInstanceOf(WireFormatException.class)
          .hasMessageContaining("expected Shape, found");
    }
    assertThatThrownBy(
            () -> Codecs.open(Square.class).read(frames.open(frames.encode(anything, new Shape()))))
        .hasMessageContaining("not a Square");
    assertThat(Bomb.made).isEqualTo(made);
  }

  @Test
  void aKryoThatTakesClassNamesStillBuildsOnlyWhatFits() {
    frames.kryo.setRegistrationRequired(false);
    byte[] frame = frames.encode(Codecs.open(Object.class), new Shape());

    assertThatThrownBy(() -> Codecs.open(Square.class).read(frames.open(frame)))
        .hasMessageContaining("not a Square");
    assertThat(Codecs.<Object>open(Shape.class).read(frames.open(frame)))
        .isExactlyInstanceOf(Shape.class);
  }

  @Test
  void aMapThatHoldsItselfIsRefusedWithThePath() {
    Map<String, Object> map = new HashMap<>();
    map.put("list", new ArrayList<>(List.of(1, map)));

    assertThatThrownBy(() -> send(map))
        .isInstanceOf(InvalidValueException.class)
        .hasMessageStartingWith("Anything.value[list][1]: the value is cyclic");
  }

  @Test
  void nestedListsMeetTheLimitOnDepthOnBothSides() {
    Object nested = 1;
    for (int level = 1; level < Limits.MAX_DEPTH; level++) {
      nested = List.of(nested);
    }
    Object deepest = nested;
    byte[] lying = Frames.withHeader("03020101".repeat(100_000));

    Object received = send(deepest);
    assertThat(DeepStack.<Boolean>run(() -> received.equals(deepest))).isTrue();
    assertThatThrownBy(() -> send(List.of(deepest))).hasMessageContaining("deeper than 2500");
    assertThatThrownBy(
            () -> DeepStack.run(() -> Codecs.open(Object.class).read(frames.open(lying))))
        .isInstanceOf(WireFormatException.class)
        .hasMessageContaining("deeper than 2500");
  }
}
