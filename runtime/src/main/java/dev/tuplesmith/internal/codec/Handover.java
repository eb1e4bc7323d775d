package dev.tuplesmith.internal.codec;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Registration;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.FieldSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import com.esotericsoftware.kryo.serializers.RecordSerializer;
import com.esotericsoftware.kryo.util.DefaultClassResolver;
import com.esotericsoftware.kryo.util.ObjectMap;
import dev.tuplesmith.internal.codec.value.Hooks;
import dev.tuplesmith.internal.type.Kind;
import dev.tuplesmith.wire.Snapshots;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.Date;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.storm.serialization.DefaultKryoFactory;
import org.apache.storm.serialization.SerializableSerializer;
import org.jspecify.annotations.Nullable;

/**
 * Decides which classes one Kryo writes, though a schema knows their fields. We take a class apart
 * only where that gives what Kryo would give.
 */
public final class Handover {
  /** Marks a serializer that this library registers, and that so says nothing of a class. */
  public interface Ours {}

  private final Kryo kryo;
  private final IdentityHashMap<Codec<?>, Boolean> taken = new IdentityHashMap<>();
  private final IdentityHashMap<Codec<?>, Boolean> holdsTaken = new IdentityHashMap<>();
  private final IdentityHashMap<Class<?>, Boolean> users = new IdentityHashMap<>();
  private final IdentityHashMap<Codec<?>, Boolean> holdsRegistered = new IdentityHashMap<>();

  private Handover(Kryo kryo) {
    this.kryo = kryo;
  }

  /** Storm has made all registrations before the first tuple, so the answers are kept. */
  @SuppressWarnings("unchecked") // Kryo's context is a raw map.
  public static Handover of(Kryo kryo) {
    ObjectMap<Object, Object> context = kryo.getContext();
    Handover known = (Handover) context.get(Handover.class);
    if (known == null) {
      known = new Handover(kryo);
      context.put(Handover.class, known);
    }
    return known;
  }

  /** Whether any Kryo could have a say in a type inside this one. */
  public static boolean mayMatterIn(Codec<?> type) {
    return type.reachable().stream()
        .skip(1)
        .anyMatch(part -> part instanceof StructCodec || isPlainValue(part));
  }

  /** Whether this type, or one inside it, is {@link #takes taken}. Its frames are then tagged. */
  public boolean needsTags(Codec<?> type) {
    Boolean known = holdsTaken.get(type);
    if (known == null) {
      known = type.reachable().stream().anyMatch(this::takes);
      holdsTaken.put(type, known);
    }
    return known;
  }

  /** Whether the values of this very type are not written by its own encoding alone. */
  public boolean takes(Codec<?> type) {
    Boolean known = taken.get(type);
    if (known == null) {
      known =
          type instanceof StructCodec<?> struct
              ? isMoreThanFields(struct) && !struct.isSchema()
              : isPlainValue(type)
                  && hasUsersSerializer(
                      Objects.requireNonNullElse(type.ownClass(), type.javaType()));
      taken.put(type, known);
    }
    return known;
  }

  /** Whether the class is registered with a serializer that is not Kryo's, Storm's or ours. */
  public boolean hasUsersSerializer(Class<?> type) {
    Boolean known = users.get(type);
    if (known == null) {
      Serializer<?> serializer = registeredFor(type);
      known = serializer != null && isUsers(serializer);
      users.put(type, known);
    }
    return known;
  }

  /**
   * Whether Kryo must write this collection, map or array, which was sent as that class. Storm's
   * fallback gives all of an unregistered one to Java serialization, whatever is registered for the
   * classes in it. If that would fail, there is no result to keep.
   */
  public boolean takesWhole(Class<?> sent, Codec<?> type, Object container) {
    if (!sent.isInterface() && hasUsersSerializer(sent)) {
      return true;
    }
    return fallsBackOnJava()
        && registrationOf(sent) == null
        && type.parts().stream()
            .anyMatch(part -> holdsRegistered.computeIfAbsent(part, this::holdsRegistered))
        && isSerializable(container);
  }

  private boolean fallsBackOnJava() {
    return !kryo.isRegistrationRequired()
        && kryo instanceof DefaultKryoFactory.KryoSerializableDefault;
  }

  /** Whether a class may stand in it that is registered, and would come out otherwise in Java. */
  private boolean holdsRegistered(Codec<?> type) {
    return type.reachable().stream()
        .flatMap(this::classesOf)
        .anyMatch(
            held ->
                hasUsersSerializer(held)
                    || (registeredFor(held) != null
                        && !isStock(held)
                        && (Hooks.any(held) || Hooks.losesFieldsInJava(held))));
  }

  private Stream<Class<?>> classesOf(Codec<?> type) {
    if (type.kind() != Kind.OPEN && type.kind() != Kind.OPAQUE) {
      return Stream.ofNullable(type.ownClass());
    }
    return IntStream.range(0, kryo.getNextRegistrationId())
        .mapToObj(kryo::getRegistration)
        .filter(Objects::nonNull)
        .<Class<?>>map(Registration::getType)
        .filter(type.javaType()::isAssignableFrom);
  }

  private static boolean isStock(Class<?> type) {
    return Hooks.isJdks(type) || type.getName().startsWith("org.apache.storm.");
  }

  private static boolean isSerializable(Object value) {
    try (ObjectOutputStream trial = new ObjectOutputStream(OutputStream.nullOutputStream())) {
      trial.writeObject(value);
      return true;
    } catch (IOException | StackOverflowError cannotBeWritten) {
      return false;
    }
  }

  /**
   * What the user's serializer makes of a value whose encoding keeps all of it. That is written in
   * its place, so the receiver gets the same and the frame needs no tag for it.
   */
  @SuppressWarnings("unchecked") // The serializer is registered for the value's class.
  <T> T filtered(Codec<T> type, T value) {
    if (!takes(type) || (value instanceof Date && value.getClass() != type.javaType())) {
      return value;
    }
    Registration registration = kryo.getRegistration(value.getClass());
    Serializer<Object> serializer = registration.getSerializer();
    Output bytes = new Output(64, -1);
    serializer.write(kryo, bytes, value);
    Input written = new Input(bytes.getBuffer(), 0, bytes.position());
    return type.accept(serializer.read(kryo, written, (Class<?>) registration.getType()), 0);
  }

  /** A user's adapter has the last word, and Kryo's fields never ask about numbers and text. */
  private static boolean isPlainValue(Codec<?> type) {
    Class<?> declared = type.javaType();
    return switch (type.kind()) {
      case SCALAR -> !declared.getPackageName().equals("java.lang");
      case ADAPTED -> Hooks.isJdks(declared);
      case ENUM, THRIFT, MESSAGE -> true;
      case NULLABLE, LIST, SET, MAP, ARRAY, STRUCT, SEALED, OPAQUE, SERIALIZED, OPEN -> false;
    };
  }

  private boolean isMoreThanFields(StructCodec<?> struct) {
    Class<?> type = struct.implementation();
    boolean hasHooks = Hooks.any(type);
    boolean isSerializable = Serializable.class.isAssignableFrom(type);
    Serializer<?> registered = registeredFor(type);
    if (NestedSchemas.directory().hasTag(type)) {
      return true;
    } else if (registered != null) {
      return hasHooks
          || (isJavas(registered) ? isSerializable : !writesFields(registered, type))
          || (kryo.getReferences() && holdsItself(struct));
    } else if (kryo.isRegistrationRequired()) {
      return hasHooks;
    } else if (fallsBackOnJava()) {
      return hasHooks
          || (isSerializable && struct.reachable().stream().anyMatch(this::differsInJava));
    }
    // As in key-value state, where fields that are stored by name can still change.
    Serializer<?> byDefault = kryo.getDefaultSerializer(type);
    return hasHooks ? !writesFields(byDefault, type) : isUsers(byDefault);
  }

  /** Java serialization runs no constructor, keeps a cycle, and asks Kryo of nothing inside. */
  private boolean differsInJava(Codec<?> type) {
    if (!(type instanceof StructCodec<?> struct)) {
      return type.kind() == Kind.OPEN || type.isOpaque() || takes(type);
    }
    Class<?> held = struct.implementation();
    return Hooks.any(held)
        || Hooks.losesFieldsInJava(held)
        || hasUsersSerializer(held)
        || holdsItself(struct);
  }

  private static boolean holdsItself(StructCodec<?> struct) {
    return struct.parts().stream().anyMatch(part -> part.reachable().contains(struct));
  }

  private @Nullable Serializer<?> registeredFor(Class<?> type) {
    Registration known = registrationOf(type);
    return known == null || known.getSerializer() instanceof Ours ? null : known.getSerializer();
  }

  /** Null also for a class that Kryo has only met, and writes by its name. */
  private @Nullable Registration registrationOf(Class<?> type) {
    Registration known = kryo.getClassResolver().getRegistration(type);
    return known == null || known.getId() == DefaultClassResolver.NAME ? null : known;
  }

  public static boolean isJavas(Serializer<?> serializer) {
    return serializer.getClass() == JavaSerializer.class
        || serializer.getClass() == SerializableSerializer.class;
  }

  private static boolean isUsers(Serializer<?> serializer) {
    Class<?> type = serializer.getClass();
    return !Hooks.isKryos(type)
        && type.getDeclaringClass() != Snapshots.class
        && !type.getName().startsWith("org.apache.storm.serialization.");
  }

  /** A decorator may have removed a field, added a transient one, or given one a serializer. */
  private boolean writesFields(Serializer<?> serializer, Class<?> type) {
    if (serializer.getClass() != FieldSerializer.class) {
      return serializer.getClass() == RecordSerializer.class;
    }
    FieldSerializer.CachedField[] written = ((FieldSerializer<?>) serializer).getFields();
    return written.length == Hooks.ownFieldsOf(type).filter(LoadedType::travels).count()
        && Stream.of(written).allMatch(this::isWrittenByItsClass);
  }

  /** On its first use, a field of a final class takes that class's serializer for its own. */
  private boolean isWrittenByItsClass(FieldSerializer.CachedField field) {
    Registration held = kryo.getClassResolver().getRegistration(field.getField().getType());
    return LoadedType.travels(field.getField())
        && (field.getSerializer() == null
            || (held != null && field.getSerializer().equals(held.getSerializer())));
  }
}
