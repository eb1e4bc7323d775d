package dev.tuplesmith;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Registration;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.tuplesmith.internal.codec.opaque.NamedSerializer;
import dev.tuplesmith.wire.WireFormatException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objenesis.instantiator.ObjectInstantiator;

/**
 * The Java-serialized form of typed values, and of a generated value: a frame, so that it evolves
 * as frames do. Stored data names this class and its fields, so they must not change.
 */
final class SerialFrame implements Serializable {
  private static final long serialVersionUID = 1;

  private final byte[] frame;
  private final boolean bareValue;

  @SuppressWarnings("serial") // Serializable if its elements are, as any collection.
  private final Object[] opaque;

  SerialFrame(TypedValues<?> values, boolean bareValue) {
    List<Object> setAside = new ArrayList<>();
    Output output = new Output(256, -1);
    new TypedValuesSerializer().write(new AsideKryo(setAside), output, values);
    frame = output.toBytes();
    opaque = setAside.toArray();
    this.bareValue = bareValue;
  }

  private Object readResolve() {
    if (frame == null || opaque == null) {
      throw new WireFormatException("Serialized typed values hold no frame");
    }
    Input input = new Input(frame);
    TypedValues<?> values =
        new TypedValuesSerializer().read(new AsideKryo(Arrays.asList(opaque)), input);
    if (!input.end()) {
      throw new WireFormatException(
          "A serialized %s goes on past its last field, at byte %d"
              .formatted(values.schema(), input.position()));
    }
    return bareValue ? values.value() : values;
  }

  /**
   * Writes any object as its index in a list. No topology's registrations are at hand here, so
   * opaque values go to the enclosing object stream, and meet its class loader and its filter.
   */
  private static final class AsideKryo extends Kryo {
    private static final int ANY_CLASS_ID = 9;

    private final Registration anyClass;
    private final Map<Class<?>, ObjectInstantiator<?>> makers = new HashMap<>();

    AsideKryo(List<Object> objects) {
      Serializer<Object> byIndex =
          new Serializer<>() {
            @Override
            public void write(Kryo kryo, Output output, Object object) {
              output.writeVarInt(objects.size(), true);
              objects.add(object);
            }

            @Override
            public Object read(Kryo kryo, Input input, Class<?> type) {
              return objects.get(input.readVarInt(true));
            }
          };
      anyClass = register(Object.class, byIndex, ANY_CLASS_ID);
    }

    /** The one registration would remember the first class that it made. */
    @Override
    public <T> T newInstance(Class<T> type) {
      return type.cast(
          makers.computeIfAbsent(type, key -> NamedSerializer.makerOf(this, key)).newInstance());
    }

    @Override
    @SuppressWarnings("rawtypes") // Kryo's signature.
    public Registration getRegistration(Class type) {
      return anyClass;
    }
  }
}
