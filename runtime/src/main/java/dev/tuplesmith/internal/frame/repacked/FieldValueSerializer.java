package dev.tuplesmith.internal.frame.repacked;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Handover;
import dev.tuplesmith.internal.codec.TagsNeeded;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.WriteFault;
import dev.tuplesmith.internal.codec.bytes.FrameHeader;
import dev.tuplesmith.internal.codec.value.DeepStack;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.codec.value.Secrets;
import dev.tuplesmith.internal.type.Kind;
import dev.tuplesmith.wire.InvalidValueException;
import dev.tuplesmith.wire.WireFormatException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes a field's value by itself, as it would stand in a frame. In place of a fingerprint goes a
 * hash of its type's shape. That tells the uses of a generic record apart, and refuses a value that
 * was stored before its record changed.
 */
public final class FieldValueSerializer extends Serializer<Object> implements Handover.Ours {
  private final boolean generic;
  private boolean verified;
  private final Map<Integer, Codec<?>> byShape = new LinkedHashMap<>();

  FieldValueSerializer(Class<?> type, List<Codec<?>> codecs) {
    generic = type.getTypeParameters().length > 0 && codecs.get(0).kind() != Kind.OPEN;
    codecs.forEach(codec -> byShape.putIfAbsent(Shapes.hashOf(codec), codec));
  }

  @Override
  public void write(Kryo kryo, Output output, Object value) {
    DeepStack.ifNeeded(() -> writeFrame(kryo, output, value));
  }

  private Output writeFrame(Kryo kryo, Output output, Object value) {
    for (Map.Entry<Integer, Codec<?>> use : byShape.entrySet()) {
      boolean tagged = Handover.of(kryo).needsTags(use.getValue());
      if (writes(use.getValue(), kryo, output, use.getKey(), tagged, value)) {
        return output;
      }
    }
    throw new IllegalArgumentException(
        "This %s fits none of its uses in the registered schemas"
            .formatted(value.getClass().getName()));
  }

  /** False if the value is of a generic class, with other type arguments than the codec's. */
  private <T> boolean writes(
      Codec<T> codec, Kryo kryo, Output output, int shape, boolean tagged, Object value) {
    WireWriter out =
        tagged ? WireWriter.tagged(kryo, output, shape) : new WireWriter(kryo, output, shape);
    try {
      codec.write(out, codec.accept(value, codec.toString()));
      boolean fits = !generic || needsNoConversion(codec, value);
      if (fits) {
        out.finish();
      }
      return fits;
    } catch (TagsNeeded e) {
      return writes(codec, kryo, output, shape, true, value);
    } catch (InvalidValueException | ClassCastException e) {
      if (generic) {
        return false;
      }
      throw WriteFault.explain(out.kryo(), codec, value, e);
    } catch (RuntimeException e) {
      throw codec.holdsSecrets() || Secrets.mayBeIn(value)
          ? WriteFault.explain(out.kryo(), codec, value, e)
          : e;
    }
  }

  /** Numbers and names of constants are converted, and would not come back as they were. */
  private static boolean needsNoConversion(Codec<?> type, @Nullable Object value) {
    if (value == null) {
      return true;
    } else if (type.kind() == Kind.SCALAR || type.kind() == Kind.ENUM) {
      return type.javaType().isInstance(value);
    }
    List<Boolean> parts = new ArrayList<>();
    type.erased()
        .visitParts(
            value,
            (step, partType, part) -> parts.add(needsNoConversion((Codec<?>) partType, part)));
    return !parts.contains(false);
  }

  @Override
  public Object read(Kryo kryo, Input input, Class<?> type) {
    int shape = FrameHeader.read(input);
    boolean tagged = !byShape.containsKey(shape);
    Codec<?> codec = byShape.get(tagged ? ~shape : shape);
    if (codec == null) {
      throw new WireFormatException(
          "Cannot read a %s that was written when it had other fields. Only typed values evolve."
              .formatted(type.getName()));
    }
    if (!verified) {
      byShape.values().forEach(use -> use.reachable().forEach(Codec::verifyLoadedClass));
      verified = true;
    }
    WireReader in = new WireReader(kryo, input);
    try {
      return DeepStack.ifNeeded(
          () -> {
            in.rewind();
            in.setTagged(tagged);
            return in.finish(codec.read(in));
          });
    } catch (RuntimeException e) {
      RuntimeException shown = codec.holdsSecrets() ? Misfits.withoutValues(e) : e;
      throw new WireFormatException(
          "Cannot read a " + type.getName() + ": " + shown.getMessage(), shown);
    }
  }
}
