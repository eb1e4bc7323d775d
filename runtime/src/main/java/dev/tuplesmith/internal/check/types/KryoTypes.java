package dev.tuplesmith.internal.check.types;

import static dev.tuplesmith.internal.frame.repacked.ValueClasses.isOpen;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.Registration;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.serializers.CollectionSerializer;
import com.esotericsoftware.kryo.serializers.DefaultSerializers.KryoSerializableSerializer;
import com.esotericsoftware.kryo.serializers.ExternalizableSerializer;
import com.esotericsoftware.kryo.serializers.FieldSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import com.esotericsoftware.kryo.serializers.MapSerializer;
import com.esotericsoftware.kryo.serializers.RecordSerializer;
import dev.tuplesmith.KryoHook;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Handover;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.codec.value.Hooks;
import dev.tuplesmith.internal.type.Kind;
import java.io.Externalizable;
import java.io.Serializable;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.storm.Config;
import org.apache.storm.serialization.DefaultKryoFactory;
import org.apache.storm.serialization.SerializableSerializer;
import org.jspecify.annotations.Nullable;
import org.objenesis.instantiator.ObjectInstantiator;

/** Judges from a declared class alone whether a Kryo can write its values and read them back. */
public final class KryoTypes {
  /** What is sure to fail, and sentences on what depends on the values. */
  public record Judgement(List<Flaw> faults, List<String> doubts) {}

  /**
   * What is wrong with one class.
   *
   * @param remedy null if the class needs to be registered, which the caller knows how to do
   */
  public record Flaw(Class<?> culprit, String problem, @Nullable String remedy) {}

  /** Kryo's serializers that add the elements to a new object. */
  private static final Set<Class<?>> FILLERS =
      Set.of(CollectionSerializer.class, MapSerializer.class);

  /** Those that need a constructor, besides the ones that go by fields. */
  private static final Set<Class<?>> MAKERS =
      Set.of(
          CollectionSerializer.class,
          MapSerializer.class,
          KryoSerializableSerializer.class,
          ExternalizableSerializer.class);

  private final Kryo kryo;
  private final Map<Class<?>, Judgement> judged = new HashMap<>();

  /** Kryo lists no registrations, but those with the ids that it hands out can be counted off. */
  private final List<Class<?>> numbered;

  /** False if a decorator or a factory may have registered classes at ids of its own. */
  private final boolean allNumbered;

  public KryoTypes(Kryo kryo, Map<String, Object> conf) {
    this.kryo = kryo;
    numbered =
        IntStream.range(0, kryo.getNextRegistrationId())
            .mapToObj(kryo::getRegistration)
            .filter(Objects::nonNull)
            .<Class<?>>map(Registration::getType)
            .toList();
    allNumbered =
        DefaultKryoFactory.class.getName().equals(conf.get(Config.TOPOLOGY_KRYO_FACTORY))
            && conf.get(Config.TOPOLOGY_KRYO_DECORATORS) instanceof List<?> decorators
            && decorators.stream().allMatch(KryoHook.class.getName()::equals);
  }

  public Judgement judge(Class<?> type) {
    return judged.computeIfAbsent(type, root -> judge(root, root.getTypeName()));
  }

  /** The same, with other words for the class than its name. */
  public Judgement judge(Class<?> type, String name) {
    Judgement judgement = new Judgement(new ArrayList<>(), new ArrayList<>());
    judge(type, name, judgement, new HashSet<>());
    return judgement;
  }

  public Handover handover() {
    return Handover.of(kryo);
  }

  /** Why Kryo cannot write an object of exactly this class, whatever it holds. */
  public Optional<Flaw> flawOfExactly(Class<?> type) {
    String name = type.getTypeName();
    Registration registration = registrationOf(type);
    if (registration == null) {
      return Optional.of(
          new Flaw(type, "Kryo cannot write " + name + ": it is not registered.", null));
    }
    Judgement judgement = new Judgement(new ArrayList<>(), new ArrayList<>());
    judgeSerializer(registration, name, judgement, new HashSet<>(Set.of(type)));
    return judgement.faults().stream().filter(flaw -> flaw.culprit() == type).findFirst();
  }

  /** The same, for an object in this slot. */
  public Optional<Flaw> flawOfExactly(Class<?> type, KryoSlot slot) {
    boolean isLeftToTheSlot =
        slot.bound() != null && (!slot.namesClass() || registrationOf(type) != null);
    return isLeftToTheSlot ? Optional.empty() : flawOfExactly(type);
  }

  /** What writes an object in this slot, or would once the object's class is registered. */
  public Optional<Serializer<?>> serializerOf(Class<?> type, KryoSlot slot) {
    if (slot.bound() != null) {
      return Optional.of(slot.bound());
    }
    Registration registration = registrationOf(type);
    if (registration != null) {
      return Optional.of(registration.getSerializer());
    }
    try {
      // Once it is set up, Storm's Kryo answers with Java serialization for every class.
      return Optional.of(new Kryo().getDefaultSerializer(type));
    } catch (RuntimeException | LinkageError notWrittenByFields) {
      return Optional.empty();
    }
  }

  /** Kryo looks up the class of a field that is final in its type, even to write a null. */
  public List<Flaw> flawsOfFinalFields(Class<?> type, Serializer<?> serializer) {
    Stream<Field> fields =
        serializer instanceof FieldSerializer<?> byFields && isKryos(serializer)
            ? Stream.of(byFields.getFields())
                .filter(field -> field.getSerializer() == null)
                .map(FieldSerializer.CachedField::getField)
            : serializer instanceof RecordSerializer ? Hooks.ownFieldsOf(type) : Stream.empty();
    return fields
        .<Class<?>>map(Field::getType)
        .filter(held -> kryo.isFinal(held) && registrationOf(held) == null)
        .flatMap(held -> flawOfExactly(held).stream())
        .toList();
  }

  /** The doubt about a type whose values may be of a subclass. */
  public static String dependsOnTheValue(String type) {
    return "Kryo must know the class of each value of " + type + ".";
  }

  /** Whether Kryo writes each of this type's parts by its own class. */
  public boolean takesApart(Codec<?> type) {
    if (type instanceof StructCodec<?> struct) {
      Registration registration = registrationOf(struct.implementation());
      return registration != null && registration.getSerializer() instanceof RecordSerializer;
    }
    return type.kind() != Kind.ADAPTED;
  }

  private void judge(Class<?> type, String name, Judgement judgement, Set<Class<?>> seen) {
    if (type.isPrimitive() || !seen.add(type)) {
      return;
    }
    Registration registration = isOpen(type) ? null : registrationOf(type);
    if (registration != null) {
      judgeSerializer(registration, name, judgement, seen);
    } else if (numbered.stream().anyMatch(type::isAssignableFrom)
        || (isOpen(type) && !(allNumbered && kryo.isRegistrationRequired()))) {
      judgement.doubts().add(dependsOnTheValue(name));
    } else {
      judgement
          .faults()
          .add(
              new Flaw(
                  type,
                  "Kryo cannot write %s: %s registered."
                      .formatted(name, isOpen(type) ? "no class of that type is" : "it is not"),
                  null));
    }
  }

  private void judgeSerializer(
      Registration registration, String name, Judgement judgement, Set<Class<?>> seen) {
    Class<?> type = registration.getType();
    Serializer<?> serializer = registration.getSerializer();
    if (serializer instanceof SerializableSerializer || serializer instanceof JavaSerializer) {
      if (!Serializable.class.isAssignableFrom(type)) {
        judgement
            .faults()
            .add(new Flaw(type, "Java serialization cannot write " + name + ".", null));
      } else {
        judgeForJava(type, name, judgement, seen);
      }
    } else if (MAKERS.contains(serializer.getClass()) && !canCreate(registration)) {
      judgement.faults().add(noConstructor(type, name));
    } else if (FILLERS.contains(serializer.getClass()) && Hooks.refusesElements(type)) {
      judgement
          .faults()
          .add(
              new Flaw(
                  type,
                  "Kryo cannot read " + name + ": nothing can be added to it.",
                  Hooks.adviceFor(type) + "."));
    } else if (serializer instanceof RecordSerializer) {
      for (RecordComponent part : type.getRecordComponents()) {
        judge(part.getType(), member(part.getType(), type, part.getName()), judgement, seen);
      }
    } else if (serializer instanceof FieldSerializer<?> byFields && isKryos(serializer)) {
      if (!canCreate(registration)) {
        judgement.faults().add(noConstructor(type, name));
      }
      for (FieldSerializer.CachedField field : byFields.getFields()) {
        if (field.getSerializer() == null) {
          Class<?> held = field.getField().getType();
          judge(held, member(held, type, field.getName()), judgement, seen);
        }
      }
    }
  }

  private static Flaw noConstructor(Class<?> type, String name) {
    if (Hooks.hasEmptyConstructor(type)) {
      return new Flaw(
          type,
          "Kryo cannot read " + name + ": it has no access to its constructor.",
          Hooks.adviceFor(type) + ".");
    }
    return new Flaw(
        type,
        "Kryo cannot read " + name + ": it has no constructor without arguments.",
        Hooks.suitsJava(type)
            ? Hooks.adviceFor(type) + "."
            : "Give it one, which may be private, or give it a serializer of its own.");
  }

  private static void judgeForJava(
      Class<?> type, String name, Judgement judgement, Set<Class<?>> seen) {
    flawInJava(type, name).ifPresent(judgement.faults()::add);
    for (Field field : type.isEnum() ? List.<Field>of() : Hooks.writtenByJava(type).toList()) {
      Class<?> held = field.getType();
      if (!held.isPrimitive() && !isOpen(held) && seen.add(held)) {
        String member = member(held, type, field.getName());
        judgeForJava(held, member, judgement, seen);
      }
    }
  }

  /** Why Java serialization cannot carry an object of exactly this class, whatever it holds. */
  public static Optional<Flaw> flawInJava(Class<?> type, String name) {
    if (!Serializable.class.isAssignableFrom(type)) {
      return Optional.of(
          new Flaw(
              type,
              "Java serialization cannot write " + name + ".",
              "Make it Serializable, or register the class that holds it with a serializer of your own."));
    } else if (Hooks.isJdks(type)
        || type.isArray()
        || type.isRecord()
        || Enum.class.isAssignableFrom(type)
        || Hooks.isReplacedInJava(type)) {
      return Optional.empty();
    }
    Class<?> made = type;
    while (!Externalizable.class.isAssignableFrom(type)
        && Serializable.class.isAssignableFrom(made)) {
      made = made.getSuperclass();
    }
    return Hooks.hasEmptyConstructor(made)
        ? Optional.empty()
        : Optional.of(
            new Flaw(
                type,
                "Java serialization cannot read %s: %s has no constructor without arguments."
                    .formatted(name, made.getSimpleName()),
                "Give it one, or give the class a serializer of its own."));
  }

  /** Null where Kryo would refuse to write the class. */
  private @Nullable Registration registrationOf(Class<?> type) {
    try {
      return kryo.getRegistration(type);
    } catch (IllegalArgumentException | KryoException notRegistered) {
      return null;
    }
  }

  /** A user's subclass may create and write objects in its own way. */
  static boolean isKryos(Serializer<?> serializer) {
    return serializer.getClass().getPackage().equals(FieldSerializer.class.getPackage());
  }

  /** Runs the constructor only where Kryo may find it, and then be refused access. */
  private boolean canCreate(Registration registration) {
    Class<?> type = registration.getType();
    try {
      ObjectInstantiator<?> maker =
          registration.getInstantiator() != null
              ? registration.getInstantiator()
              : kryo.getInstantiatorStrategy().newInstantiatorOf(type);
      return Hooks.isMadeByKryo(type) || maker.newInstance() != null;
    } catch (KryoException | IllegalAccessError noConstructor) {
      return false;
    }
  }

  private static String member(Class<?> type, Class<?> owner, String field) {
    return "%s, in %s.%s".formatted(type.getTypeName(), owner.getSimpleName(), field);
  }
}
