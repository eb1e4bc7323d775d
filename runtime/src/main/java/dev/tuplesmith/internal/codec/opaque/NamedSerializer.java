package dev.tuplesmith.internal.codec.opaque;

import com.esotericsoftware.kryo.ClassResolver;
import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.Registration;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.SerializerFactory.ReflectionSerializerFactory;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.FieldSerializer;
import dev.tuplesmith.internal.codec.value.Misfits;
import java.lang.reflect.Modifier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objenesis.instantiator.ObjectInstantiator;
import org.objenesis.strategy.StdInstantiatorStrategy;

/**
 * The serializer that a field names, for one Kryo. It may ask that Kryo to make its object, which
 * takes a registration. So the class is registered, but only meanwhile: other workers' Kryos must
 * go on knowing the same classes as this one.
 */
public final class NamedSerializer {
  /** The id after this library's own. A class that holds itself is stored with it. */
  private static final int FIRST_LENT_ID = 16004;

  private final Kryo kryo;
  private final Class<?> type;
  private final Serializer<?> serializer;
  private @Nullable ObjectInstantiator<?> maker;

  NamedSerializer(Kryo kryo, Class<?> serializerType, Class<?> type) {
    this.kryo = kryo;
    this.type = type;
    serializer =
        ReflectionSerializerFactory.newSerializer(
            kryo, serializerType.asSubclass(Serializer.class), type);
  }

  /** Makes objects as this Kryo does, or else without a constructor. */
  public static ObjectInstantiator<?> makerOf(Kryo kryo, Class<?> type) {
    try {
      return kryo.getInstantiatorStrategy().newInstantiatorOf(type);
    } catch (KryoException noConstructor) {
      return new StdInstantiatorStrategy().newInstantiatorOf(type);
    }
  }

  void write(Output bytes, Object value) {
    if (serializer instanceof FieldSerializer<?> byFields
        && slices(byFields.getType(), value.getClass())) {
      throw Misfits.of(
          "a FieldSerializer of %s was given its subclass %s, whose own fields would be lost"
              .formatted(type.getSimpleName(), value.getClass().getName()));
    }
    Registration lent = lend();
    try {
      kryo.writeObject(bytes, value, serializer);
    } finally {
      takeBack(lent);
    }
  }

  private static boolean slices(Class<?> written, Class<?> actual) {
    return actual != written
        && Stream.<Class<?>>iterate(
                actual, each -> each != null && each != written, Class::getSuperclass)
            .flatMap(each -> Stream.of(each.getDeclaredFields()))
            .anyMatch(
                field ->
                    !field.isSynthetic()
                        && (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0);
  }

  Object read(Input bytes) {
    Registration lent = lend();
    try {
      return kryo.readObject(bytes, type, serializer);
    } finally {
      takeBack(lent);
    }
  }

  private @Nullable Registration lend() {
    ClassResolver classes = kryo.getClassResolver();
    Registration known = classes.getRegistration(type);
    if (known != null) {
      if (known.getInstantiator() == null) {
        known.setInstantiator(this::make);
      }
      return null;
    } else if (!kryo.isRegistrationRequired()) {
      return null;
    }
    int id = FIRST_LENT_ID;
    while (classes.getRegistration(id) != null) {
      id++;
    }
    Registration lent = new Registration(type, serializer, id);
    lent.setInstantiator(this::make);
    return classes.register(lent);
  }

  private void takeBack(@Nullable Registration lent) {
    if (lent != null) {
      kryo.getClassResolver().unregister(lent.getId());
    }
  }

  private Object make() {
    ObjectInstantiator<?> known = maker;
    if (known == null) {
      known = makerOf(kryo, type);
      maker = known;
    }
    return known.newInstance();
  }
}
