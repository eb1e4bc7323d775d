package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import com.google.protobuf.BytesValue;
import com.google.protobuf.DescriptorProtos.FeatureSet;
import com.google.protobuf.DescriptorProtos.UninterpretedOption.NamePart;
import com.google.protobuf.Duration;
import com.google.protobuf.JavaFeaturesProto;
import com.google.protobuf.JavaFeaturesProto.JavaFeatures;
import com.google.protobuf.ListValue;
import com.google.protobuf.Struct;
import com.google.protobuf.Timestamp;
import com.google.protobuf.UInt64Value;
import com.google.protobuf.Value;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.StormWire;
import dev.tuplesmith.internal.codec.builtin.MessageCodec;
import dev.tuplesmith.internal.codec.factory.Codecs;
import dev.tuplesmith.wire.InvalidValueException;
import dev.tuplesmith.wire.WireFormatException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The messages are those that protobuf ships, which protoc generated. */
class ProtobufTest {
  private final Frames frames = new Frames();
  private final Codec<Value> value = Codecs.protobuf(Value.class);
  private final Codec<Timestamp> time = Codecs.protobuf(Timestamp.class);

  @StreamSchema
  record Event(Timestamp at, List<Struct> details) {}

  private static Struct struct(String... keys) {
    Struct.Builder struct = Struct.newBuilder();
    for (String key : keys) {
      struct.putFields(key, Value.newBuilder().setStringValue(key + "é").build());
    }
    return struct.build();
  }

  /** Each level is two messages. */
  private static Value nested(int levels) {
    Value nested = Value.getDefaultInstance();
    for (int i = 0; i < levels; i++) {
      nested = Value.newBuilder().setListValue(ListValue.newBuilder().addValues(nested)).build();
    }
    return nested;
  }

  @Test
  void messagesCrossStormsSerializersWithNothingRegistered() {
    Event event =
        new Event(
            Timestamp.newBuilder().setSeconds(7).build(), List.of(struct("a", "b"), struct()));

    List<Object> received = new StormWire().send(ProtobufTest_EventTuple.values(event));

    assertThat(received).containsExactly(event.at(), event.details());
  }

  @Test
  void theBytesAreALengthAndThenProtobufs() {
    byte[] frame = frames.encode(time, Timestamp.newBuilder().setSeconds(7).setNanos(1).build());

    assertThat(frame).isEqualTo(Frames.withHeader("04000000" + "0807" + "1001"));
  }

  @Test
  void fieldsThatTheReaderDoesNotKnowAreKept() {
    byte[] later = Frames.withHeader("04000000" + "0807" + "7801");

    assertThat(frames.encode(time, time.read(frames.open(later)))).isEqualTo(later);
  }

  @Test
  void aMessageThatLacksARequiredFieldArrivesAsItWas() {
    NamePart partial = NamePart.newBuilder().setNamePart("a").buildPartial();

    assertThat(frames.send(Codecs.protobuf(NamePart.class), partial)).isEqualTo(partial);
  }

  @Test
  void anExtensionIsRefusedSinceItWouldArriveUnset() {
    Codec<FeatureSet> codec = Codecs.protobuf(FeatureSet.class);
    FeatureSet plain =
        FeatureSet.newBuilder().setFieldPresence(FeatureSet.FieldPresence.EXPLICIT).build();
    FeatureSet extended =
        plain.toBuilder()
            .setExtension(JavaFeaturesProto.java_, JavaFeatures.getDefaultInstance())
            .build();

    assertThat(frames.send(codec, plain)).isEqualTo(plain);
    assertThatThrownBy(() -> frames.encode(codec, extended))
        .isInstanceOf(InvalidValueException.class)
        .hasMessageContainingAll("FeatureSet", "extension", "adapter");
  }

  @Test
  void anotherMessageDoesNotFit() {
    assertThatThrownBy(() -> frames.encode(time, Duration.getDefaultInstance()))
        .hasMessage("value: expected Timestamp, found com.google.protobuf.Duration");
  }

  @Test
  void theHashFollowsFromTheBytesAloneAndNotFromTheOrderOfAMap() {
    Codec<Struct> codec = Codecs.protobuf(Struct.class);

    assertThat(codec.hash(struct("a", "b", "c"))).isEqualTo(codec.hash(struct("c", "a", "b")));
    assertThat(time.hash(Timestamp.newBuilder().setSeconds(7).build()))
        .isEqualTo(Arrays.hashCode(new byte[] {8, 7}));
  }

  @Test
  void theSenderRefusesTheDepthThatAReaderWould() {
    assertThat(frames.send(value, nested(100))).isEqualTo(nested(100));
    assertThatThrownBy(() -> frames.encode(value, nested(101)))
        .isInstanceOf(InvalidValueException.class)
        .hasMessageContaining("too many levels");
    assertThatThrownBy(() -> frames.encode(value, nested(100_000)))
        .isInstanceOf(InvalidValueException.class)
        .hasMessageContaining("nested deeper");
    assertThatThrownBy(() -> read(nested(101).toByteArray()))
        .isInstanceOf(WireFormatException.class)
        .hasMessageContaining("too many levels");
  }

  @Test
  @Tag("small-heap")
  void aLyingFrameIsRefused() {
    byte[] groupsWithoutEnd = new byte[1_000_000];
    Arrays.fill(groupsWithoutEnd, (byte) 0x7B);
    List<byte[]> lies =
        List.of(
            HexFormat.of().parseHex("1affffffff07"), // a string of 2 GB
            HexFormat.of().parseHex("32ffffffff070a00"), // a list of 2 GB
            HexFormat.of().parseHex("20017c2000"), // the end of a group that never began
            groupsWithoutEnd);

    for (byte[] lie : lies) {
      assertThatThrownBy(() -> read(lie))
          .isInstanceOf(WireFormatException.class)
          .hasMessageContaining("protobuf cannot read a Value")
          .hasNoCause();
    }
    assertThatThrownBy(() -> value.read(frames.open(Frames.withHeader("ffffff7f00"))))
        .hasMessageContaining("ends early");
  }

  private Value read(byte[] content) {
    return value.read(
        frames.open(
            frames.forge(
                out -> {
                  out.writeFixedInt(content.length);
                  out.writeRaw(content, content.length);
                })));
  }

  @Test
  void jsonHasTheFieldsByName() {
    assertThat(json(struct("a")))
        .isEqualTo(Map.of("fields", Map.of("a", Map.of("string_value", "aé"))));
    assertThat(json(Timestamp.getDefaultInstance())).isEqualTo(Map.of("seconds", 0L, "nanos", 0));
    assertThat(json(UInt64Value.of(-1)))
        .isEqualTo(Map.of("value", new BigInteger("18446744073709551615")));
    assertThat(json(BytesValue.of(ByteString.copyFromUtf8("a"))))
        .isEqualTo(Map.of("value", "YQ=="));
    assertThat(json(Value.newBuilder().setNumberValue(Double.NaN).build()))
        .isEqualTo(Map.of("number_value", "NaN"));
    assertThat(json(Value.newBuilder().setNullValueValue(0).build()))
        .isEqualTo(Map.of("null_value", "NULL_VALUE"));
    assertThat(json(Value.newBuilder().setNullValueValue(9).build()))
        .isEqualTo(Map.of("null_value", 9));
  }

  private static Object json(Object message) {
    return ((MessageCodec<?>) Codecs.protobuf(message.getClass())).toJson(message);
  }
}
