package dev.tuplesmith.internal.codec.opaque;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.ReferenceResolver;
import com.esotericsoftware.kryo.Registration;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.util.DefaultClassResolver;
import com.esotericsoftware.kryo.util.MapReferenceResolver;
import com.esotericsoftware.kryo.util.ObjectMap;
import com.esotericsoftware.kryo.util.Util;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.codec.value.Secrets;
import dev.tuplesmith.internal.codec.value.Withheld;
import dev.tuplesmith.internal.type.Kind;
import dev.tuplesmith.wire.WireFormatException;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A length, then Kryo's bytes. Only a subclass carries a Kryo id, since those shift. */
public final class OpaqueCodec<T> extends Codec<T> {
  /** What Kryo adds to an id, to leave room for null and for a class name. */
  private static final int KRYO_ID_OFFSET = 2;

  private final @Nullable Class<?> serializerType;
  private final @Nullable UnaryOperator<T> copier;

  public OpaqueCodec(
      Class<?> type, @Nullable Class<?> serializerType, @Nullable UnaryOperator<T> copier) {
    super(serializerType == null ? Kind.OPAQUE : Kind.SERIALIZED, type);
    this.serializerType = serializerType;
    this.copier = copier;
  }

  @Override
  public @Nullable Class<?> ownClass() {
    return serializerType == null ? null : javaType();
  }

  @Override
  public boolean leavesToKryo(Class<?> type) {
    return serializerType == null;
  }

  @Override
  public void write(WireWriter out, T value) {
    if (out.kryo() instanceof CopyingKryo copying && !copiesByItsBytes()) {
      copying.put(
          copier != null
              ? accept(copier.apply(value), "the result of its copier", 0)
              : standingAlone(copying, () -> copying.copy(value)));
      out.writeUnsigned(0);
      return;
    }
    Output bytes = standingAlone(out.kryo(), () -> toBytes(out.kryo(), value));
    out.writeBytes(bytes.getBuffer(), bytes.position());
  }

  private boolean copiesByItsBytes() {
    return serializerType != null && copier == null;
  }

  private Output toBytes(Kryo kryo, T value) {
    Output bytes = new Output(256, -1);
    if (serializerType != null) {
      namedSerializer(kryo, serializerType).write(bytes, value);
    } else if (value.getClass() == javaType()) {
      bytes.writeBoolean(false);
      kryo.writeObject(bytes, value);
    } else {
      requireRelated(kryo.getRegistration(value.getClass()));
      bytes.writeBoolean(true);
      kryo.writeClassAndObject(bytes, value);
    }
    return bytes;
  }

  @Override
  public T read(WireReader in) {
    Input bytes = new Input(in.readBytes());
    if (in.kryo() instanceof CopyingKryo copying && !copiesByItsBytes()) {
      return accept(copying.take(), 0);
    }
    T value;
    try {
      value = standingAlone(in.kryo(), () -> fromBytes(in.kryo(), bytes));
    } catch (RuntimeException e) {
      Throwable shown = Withheld.ifSecret(e);
      throw new WireFormatException(
          "Kryo cannot read an opaque %s: %s, at byte %d".formatted(this, shown, in.offset()),
          shown);
    }
    if (!bytes.end()) {
      throw in.fault("the serializer of " + this + " read fewer bytes than were written");
    }
    return value;
  }

  private T fromBytes(Kryo kryo, Input bytes) {
    if (serializerType != null) {
      return accept(namedSerializer(kryo, serializerType).read(bytes), 0);
    }
    if (!bytes.readBoolean()) {
      return accept(kryo.readObject(bytes, javaType()), 0);
    }
    int id = bytes.readVarInt(true) - KRYO_ID_OFFSET;
    // Kryo would load the named class first, and only then find that it is not registered.
    if (id == DefaultClassResolver.NAME && kryo.isRegistrationRequired()) {
      throw new KryoException("it names its class, but this Kryo takes only registered ids");
    }
    bytes.setPosition(1);
    requireRelated(kryo.getClassResolver().readClass(bytes));
    kryo.getClassResolver().reset();
    bytes.setPosition(1);
    return accept(kryo.readClassAndObject(bytes), 0);
  }

  /** Keeps a shifted or corrupt id from handing the bytes to any serializer at all. */
  private void requireRelated(@Nullable Registration registration) {
    Class<?> type =
        registration == null ? javaType() : Util.getWrapperClass(registration.getType());
    // One registration may serve a whole family, but a concrete parent's would build the parent.
    boolean ofFamily = type == Object.class || Modifier.isAbstract(type.getModifiers());
    if (!javaType().isAssignableFrom(type) && !(ofFamily && type.isAssignableFrom(javaType()))) {
      throw Misfits.of("its Kryo id is that of " + type.getName() + ", not a " + this);
    }
  }

  /**
   * Kryo and its serializers remember the class names, references and headers that they have seen.
   * Each field starts afresh, so that a later version can skip one and still read the next.
   */
  @SuppressWarnings("unchecked") // Kryo's context is a raw map.
  private static <R> R standingAlone(Kryo kryo, Supplier<R> work) {
    ObjectMap<Object, Object> context = kryo.getGraphContext();
    ObjectMap<Object, Object> outerContext = context.isEmpty() ? null : new ObjectMap<>(context);
    ReferenceResolver outerReferences = kryo.getReferences() ? kryo.getReferenceResolver() : null;
    if (outerReferences != null) {
      ReferenceResolver own = new MapReferenceResolver();
      own.setKryo(kryo);
      kryo.setReferenceResolver(own);
    }
    context.clear();
    kryo.getClassResolver().reset();
    try {
      return work.get();
    } catch (StackOverflowError e) {
      // Kryo's own limit on depth is the user's setting, and cannot be read to be put back.
      throw Misfits.of("an opaque value is cyclic, or too deep for its serializer");
    } finally {
      kryo.getClassResolver().reset();
      context.clear();
      if (outerContext != null) {
        context.putAll(outerContext);
      }
      if (outerReferences != null) {
        kryo.setReferenceResolver(outerReferences);
      }
    }
  }

  /** Leaves the Kryo as reading the field would. */
  public static void skip(WireReader in) {
    standingAlone(in.kryo(), in::readBytes);
  }

  /** One for each Kryo, since serializers need not be thread-safe. */
  @SuppressWarnings("unchecked") // Kryo's context is a raw map.
  private NamedSerializer namedSerializer(Kryo kryo, Class<?> type) {
    ObjectMap<Object, Object> context = kryo.getContext();
    NamedSerializer serializer = (NamedSerializer) context.get(this);
    if (serializer == null) {
      serializer = new NamedSerializer(kryo, type, javaType());
      context.put(this, serializer);
    }
    return serializer;
  }

  @Override
  @SuppressWarnings("unchecked") // Type arguments cannot be checked.
  public T accept(@Nullable Object value, int depth) {
    if (value == null || !javaType().isInstance(value)) {
      throw Misfits.expected(this, value);
    }
    return (T) value;
  }

  @Override
  public boolean equal(T left, T right) {
    return Objects.deepEquals(left, right);
  }

  @Override
  public int hash(T value) {
    return Arrays.deepHashCode(new Object[] {value}) - 31;
  }

  @Override
  public String show(T value) {
    return Secrets.show(value);
  }

  @Override
  public String label() {
    return javaType().getTypeName()
        + (serializerType == null ? "" : " " + serializerType.getName());
  }
}
