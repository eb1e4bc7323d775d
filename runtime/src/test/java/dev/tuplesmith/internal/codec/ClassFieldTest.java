package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.internal.codec.classes.ClassField;
import dev.tuplesmith.wire.InvalidValueException;
import dev.tuplesmith.wire.WireFormatException;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.NullUnmarked;
import org.junit.jupiter.api.Test;

/** A field takes a quicker way for a class that it has met, which must change no result. */
@NullUnmarked
class ClassFieldTest {
  static class Shape {
    String name;
  }

  @StreamSchema
  static class Circle extends Shape {
    long radius;
  }

  @StreamSchema
  static class Pinned extends Shape {
    Pin pin;
  }

  @StreamSchema
  static class Group extends Shape {
    List<Shape> members;
  }

  static final class Pin {
    int place;
  }

  @StreamSchema
  record Drawing(Shape shape) {}

  private static final class ToOrigin extends Serializer<Pin> {
    @Override
    public void write(Kryo kryo, Output output, Pin pin) {}

    @Override
    public Pin read(Kryo kryo, Input input, Class<? extends Pin> type) {
      return new Pin();
    }
  }

  private final Frames frames = new Frames();
  private final Random random = new Random(1);

  private Shape shape(int depth) {
    Shape shape =
        switch (random.nextInt(depth == 0 ? 3 : 5)) {
          case 0 -> new Shape();
          case 1 -> circle(random.nextLong() >> random.nextInt(64));
          case 2 -> pinned(random.nextInt());
          default -> group(depth - 1);
        };
    shape.name = Arrays.asList(null, "", "a", "\u0436", "b".repeat(128)).get(random.nextInt(5));
    return shape;
  }

  private static Shape circle(long radius) {
    Circle circle = new Circle();
    circle.radius = radius;
    return circle;
  }

  private static Shape pinned(int place) {
    Pinned pinned = new Pinned();
    pinned.pin = new Pin();
    pinned.pin.place = place;
    return pinned;
  }

  @SuppressWarnings("JdkObsolete") // Another class of list takes another path.
  private Group group(int depth) {
    Group group = new Group();
    group.members = random.nextBoolean() ? new ArrayList<>() : new LinkedList<>();
    for (int left = random.nextInt(4); left > 0; left--) {
      group.members.add(random.nextInt(5) == 0 ? null : shape(depth));
    }
    return group;
  }

  private static byte[] write(Frames with, Shape shape) {
    return with.write(ClassFieldTest_DrawingTuple.values(new Drawing(shape)));
  }

  private static Shape send(Frames with, Shape shape) {
    return ((Drawing) with.read(write(with, shape))).shape;
  }

  @Test
  void itWritesAndReadsAsItsCodecDoes() {
    Codec<Object> codec = ClassFieldTest_DrawingTuple.SCHEMA.codec().parts().get(0).erased();
    ClassField<Object> field = ClassField.of(codec);
    for (int round = 0; round < 300; round++) {
      Shape shape = shape(3);
      byte[] frame = frames.encode(codec, shape);

      assertThat(frames.forge(out -> field.write(out, shape))).isEqualTo(frame);
      assertThat(field.read(frames.open(frame)))
          .usingRecursiveComparison()
          .withStrictTypeChecking()
          .isEqualTo(shape);
      Input stream = new Input(new ByteArrayInputStream(write(frames, shape)), 16);
      assertThat(codec.equal(((Drawing) frames.read(stream)).shape, shape)).isTrue();
    }
  }

  @Test
  void aSerializerOfOneKryoStillWinsAfterAnotherHasSentTheClass() {
    Frames registering = new Frames();
    registering.kryo.register(Pin.class, new ToOrigin());
    for (int round = 0; round < 3; round++) {
      assertThat(((Pinned) send(frames, pinned(7))).pin.place).isEqualTo(7);
      assertThat(((Pinned) send(registering, pinned(7))).pin.place).isZero();
    }
  }

  @Test
  void aKnownClassIsStillChecked() {
    Group group = new Group();
    group.members = new ArrayList<>(List.of(new Group(), circle(1)));
    send(frames, group);
    byte[] tooShort = write(frames, circle(1L << 40));
    tooShort[10]--;
    group.members.add(group);

    assertThatThrownBy(() -> frames.read(tooShort))
        .isInstanceOf(WireFormatException.class)
        .hasMessageContaining("Circle does not end where it says");
    assertThatThrownBy(() -> write(frames, group))
        .isInstanceOf(InvalidValueException.class)
        .hasMessageContaining("cyclic");
  }
}
