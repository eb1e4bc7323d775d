package dev.tuplesmith.compiler.oracle;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.util.List;
import java.util.Map;
import org.apache.storm.serialization.DefaultKryoFactory;

/**
 * Storm's Kryo, with classes of the thread's class loader. Storm would look for the names in {@code
 * topology.kryo.register} in its own.
 */
public final class ProgramsKryo extends DefaultKryoFactory {
  /** Holds each class's name, an equals sign, and its serializer's name or "null". */
  static final String REGISTERED = "oracle.registered";

  @Override
  public Kryo getKryo(Map<String, Object> conf) {
    Kryo kryo = new FallingBack();
    kryo.setRegistrationRequired(super.getKryo(conf).isRegistrationRequired());
    return kryo;
  }

  /** Storm's own serializer for the fallback does not ask Kryo's class loader. */
  private static final class FallingBack extends KryoSerializableDefault {
    private boolean isSetUp;

    @Override
    public void overrideDefault(boolean value) {
      isSetUp = value;
    }

    @Override
    @SuppressWarnings("rawtypes") // Kryo's signature.
    public Serializer getDefaultSerializer(Class type) {
      return isSetUp ? new JavaSerializer() : super.getDefaultSerializer(type);
    }
  }

  @Override
  public void preRegister(Kryo kryo, Map<String, Object> conf) {
    kryo.setClassLoader(Thread.currentThread().getContextClassLoader());
    for (Object line : (List<?>) conf.get(REGISTERED)) {
      String[] names = line.toString().split("=", 2);
      try {
        Class<?> type = Class.forName(names[0], false, kryo.getClassLoader());
        if (names[1].equals("null")) {
          kryo.register(type);
        } else {
          kryo.register(
              type,
              Class.forName(names[1]).asSubclass(Serializer.class).getConstructor().newInstance());
        }
      } catch (ReflectiveOperationException e) {
        throw new IllegalArgumentException(e);
      }
    }
  }
}
