package dev.tuplesmith.internal.kryo;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.tuplesmith.wire.Codec;
import dev.tuplesmith.wire.FrameHeader;
import dev.tuplesmith.wire.InvalidValueException;
import dev.tuplesmith.wire.Kind;
import dev.tuplesmith.wire.StructCodec;
import dev.tuplesmith.wire.WireFormatException;
import dev.tuplesmith.wire.WireReader;
import dev.tuplesmith.wire.WireWriter;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Writes a field's value by itself, as it would stand in a frame. In place of a fingerprint goes a
 * hash of its type's shape. That tells the uses of a generic record apart, and refuses a value that
 * was stored before its record changed.
 */
public final class FieldValueSerializer extends Serializer<Object> {
  private final boolean generic;
  private final Map<Integer, Codec<?>> byShape = new LinkedHashMap<>();

  FieldValueSerializer(Class<?> type, List<Codec<?>> codecs) {
    generic = type.getTypeParameters().length > 0;
    codecs.forEach(codec -> byShape.putIfAbsent(shapeOf(codec), codec));
  }

  @Override
  public void write(Kryo kryo, Output output, Object value) {
    for (Map.Entry<Integer, Codec<?>> use : byShape.entrySet()) {
      WireWriter out = new WireWriter(kryo, output, use.getKey());
      if (writes(use.getValue(), out, value)) {
        out.finish();
        return;
      }
    }
    throw new IllegalArgumentException(
        "This %s fits none of its uses in the registered schemas"
            .formatted(value.getClass().getName()));
  }

  /** False if the value is a generic record with other type arguments than the codec's. */
  @SuppressWarnings("unchecked") // Type arguments show only in use.
  private <T> boolean writes(Codec<T> codec, WireWriter out, Object value) {
    try {
      T accepted = codec.accept(value, codec.toString());
      codec.write(out, accepted);
      // Accepting converts numbers, and those would not come back as they were.
      return !generic || codec.equal(accepted, (T) value);
    } catch (InvalidValueException | ClassCastException e) {
      if (generic) {
        return false;
      }
      throw e;
    }
  }

  @Override
  public Object read(Kryo kryo, Input input, Class<?> type) {
    Codec<?> codec = byShape.get(FrameHeader.read(input));
    if (codec == null) {
      throw new WireFormatException(
          "Cannot read a %s that was written when it had other fields. Only typed values evolve."
              .formatted(type.getName()));
    }
    WireReader in = new WireReader(kryo, input);
    try {
      return in.finish(codec.read(in));
    } catch (RuntimeException e) {
      throw new WireFormatException("Cannot read a " + type.getName() + ": " + e.getMessage(), e);
    }
  }

  private static int shapeOf(Codec<?> codec) {
    return codec.reachable().stream()
        .map(FieldValueSerializer::describe)
        .distinct()
        .collect(Collectors.joining("\n"))
        .hashCode();
  }

  private static String describe(Codec<?> codec) {
    List<?> members = codec.parts();
    if (codec instanceof StructCodec<?> struct) {
      members = struct.fields();
    } else if (codec.kind() == Kind.ENUM) {
      members =
          Arrays.stream(codec.javaType().getEnumConstants())
              .map(constant -> ((Enum<?>) constant).name())
              .toList();
    }
    return codec.kind() + " " + codec + members;
  }
}
