package dev.tuplesmith;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.tuplesmith.internal.codec.bytes.FrameHeader;
import dev.tuplesmith.internal.frame.KryoIds;
import dev.tuplesmith.internal.storm.TupleValuesSerializer;
import java.util.List;
import org.apache.storm.serialization.IKryoDecorator;
import org.apache.storm.serialization.SerializationRegister;
import org.jspecify.annotations.Nullable;

/**
 * Makes Storm's Kryo send typed values as frames. Storm finds it as a service, so having the jar on
 * the class path is the whole set-up. If shading lost the service file, name this class in {@code
 * topology.kryo.decorators}, as typed components do by themselves. Applying it twice is harmless.
 */
public final class KryoHook implements SerializationRegister, IKryoDecorator {
  /** Creates the hook, as Storm does. */
  public KryoHook() {}

  /** Whether this Kryo, made by Storm, sends typed values as frames. */
  public static boolean sendsFrames(Kryo kryo) {
    return TupleValuesSerializer.isInstalled(kryo);
  }

  @Override
  public void register(Kryo kryo) {
    TypedValuesSerializer frames = new TypedValuesSerializer();
    // Storm's event logger nests a tuple's values in a list of its own.
    KryoIds.registerAll(kryo, TypedValues.class, frames);
    TupleValuesSerializer.install(kryo, new TupleFrames(frames));
  }

  @Override
  public void decorate(Kryo kryo) {
    register(kryo);
  }

  /** Goes to the schema directly, as each call on the way counts against the depth of inlining. */
  private record TupleFrames(TypedValuesSerializer frames) implements TupleValuesSerializer.Frames {
    @Override
    public boolean write(Kryo kryo, Output output, List<?> values) {
      TypedValues<?> typed = TypedValues.unwrap(values);
      if (typed != null) {
        typed.schema().writeFrame(kryo, output, typed.value(), frames);
      }
      return typed != null;
    }

    @Override
    public List<@Nullable Object> read(Kryo kryo, Input input) {
      return frames.version(FrameHeader.read(input)).read(kryo, input);
    }
  }
}
