package dev.tuplesmith;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import dev.tuplesmith.wire.WireFormatException;
import java.io.Serializable;

/**
 * The Java-serialized form of typed values, and of a generated value: a frame, so that it evolves
 * as frames do. Stored data names this class and its fields, so they must not change.
 */
final class SerialFrame implements Serializable {
  private static final long serialVersionUID = 1;

  private final byte[] frame;
  private final boolean bareValue;

  SerialFrame(TypedValues<?> values, boolean bareValue) {
    Output output = new Output(256, -1);
    values.writeFrame(kryoForOpaqueFields(), output);
    frame = output.toBytes();
    this.bareValue = bareValue;
  }

  private Object readResolve() {
    if (frame == null) {
      throw new WireFormatException("Serialized typed values hold no frame");
    }
    TypedValues<?> values =
        new TypedValuesSerializer().read(kryoForOpaqueFields(), new Input(frame));
    return bareValue ? values.value() : values;
  }

  /** No topology's registrations are at hand here, so opaque fields are Java-serialized in turn. */
  private static Kryo kryoForOpaqueFields() {
    Kryo kryo = new Kryo();
    kryo.setRegistrationRequired(false);
    kryo.setDefaultSerializer(JavaSerializer.class);
    kryo.setClassLoader(Thread.currentThread().getContextClassLoader());
    return kryo;
  }
}
