package dev.tuplesmith.internal.frame.repacked;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Registration;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.DefaultSerializers.EnumSetSerializer;
import com.esotericsoftware.kryo.serializers.EnumNameSerializer;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Handover;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.codec.builtin.Dates;
import dev.tuplesmith.internal.codec.factory.Codecs;
import dev.tuplesmith.internal.codec.open.OpenCodec;
import dev.tuplesmith.internal.codec.open.Tags;
import dev.tuplesmith.internal.codec.shared.KnownClasses;
import dev.tuplesmith.internal.codec.shared.SharedCodec;
import dev.tuplesmith.internal.codec.value.Hooks;
import dev.tuplesmith.internal.type.Kind;
import java.lang.reflect.Array;
import java.net.Inet4Address;
import java.net.Inet6Address;
import java.nio.ByteBuffer;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Date;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Works out the classes that schemas' values can have, and a serializer and an id for each. */
public final class FieldRegistrations {
  // Above the ids that Kryo hands out and the hook's own, and at most four bytes on the wire.
  private static final int FIRST_ID = 1 << 14;
  private static final int ID_COUNT = (1 << 28) - 2 * FIRST_ID;

  private static final Codec<?> ANYTHING = Codecs.open(Object.class);

  /** What values of the built-in types that have subclasses really are. */
  private static final List<Class<?>> BUILT_IN_SUBCLASSES =
      List.of(
          Inet4Address.class,
          Inet6Address.class,
          ByteBuffer.allocate(0).getClass(),
          ByteBuffer.allocate(0).asReadOnlyBuffer().getClass(),
          ByteBuffer.allocateDirect(0).getClass());

  private final List<Class<?>> knownCollections = KnownClasses.all();
  private final Map<Class<?>, Serializer<?>> schemas = new HashMap<>();
  private final Map<Class<?>, List<Codec<?>>> codecs =
      new TreeMap<>(Comparator.comparing(Class::getName));

  /** Adds a schema, with the serializer that writes its own values as frames. */
  public void add(StructCodec<?> schema, Serializer<?> frames) {
    schemas.put(schema.implementation(), frames);
    schema.reachable().forEach(this::add);
  }

  private void add(Codec<?> codec) {
    if (codec.kind() == Kind.OPEN || codec.kind().isCollectionOrMap()) {
      addCollections(codec);
    }
    if (codec.kind() == Kind.OPEN) {
      addValuesOf(codec.javaType());
    } else if (codec.kind() == Kind.ADAPTED) {
      BUILT_IN_SUBCLASSES.stream()
          .filter(codec.javaType()::isAssignableFrom)
          .forEach(type -> add(type, codec));
    }
    Class<?> own = codec.ownClass();
    if (own == null) {
      return;
    }
    List<Class<?>> classes = codec.kind() == Kind.ARRAY ? assignableClasses(codec) : List.of(own);
    classes.forEach(type -> add(type, codec));
    if (codec.kind() == Kind.SCALAR && codec.javaType() == ZoneId.class) {
      add(Codecs.scalar(ZoneOffset.class));
    } else if (codec.kind() == Kind.SCALAR && codec.javaType() == Date.class) {
      Dates.SUBCLASSES.forEach(type -> add(Codecs.builtIn(type)));
    }
  }

  /** One class serves many fields, so its elements are written as what each of them is. */
  private void addCollections(Codec<?> codec) {
    Class<?> declared = codec.javaType();
    knownCollections.stream()
        .filter(declared::isAssignableFrom)
        .forEach(type -> add(type, ANYTHING));
    if (declared.isAssignableFrom(EnumSet.class)) {
      add(EnumSet.class, codec);
    }
    if (codec instanceof SharedCodec && KnownClasses.isMadeAsDeclared(declared)) {
      add(declared, codec);
    } else if (codec.kind() == Kind.MAP
        && declared.isAssignableFrom(EnumMap.class)
        && codec.parts().get(0).javaType().isEnum()) {
      add(EnumMap.class, codec);
    }
  }

  /** Adds the types that an open field writes with nothing registered. */
  private void addValuesOf(Class<?> open) {
    Stream.concat(OpenCodec.taggedLeaves(), Stream.of(Codecs.array(ANYTHING)))
        .filter(type -> open.isAssignableFrom(type.javaType()))
        .forEach(this::add);
  }

  private void add(Class<?> type, Codec<?> codec) {
    codecs.computeIfAbsent(type, key -> new ArrayList<>()).add(codec);
  }

  /** Arrays are not copied, so a {@code Shape[]} field may hold a {@code Circle[]}. */
  private static List<Class<?>> assignableClasses(Codec<?> codec) {
    List<Class<?>> classes = new ArrayList<>(List.of(codec.javaType()));
    if (codec.isNullable() || codec.kind() == Kind.SEALED) {
      codec.parts().forEach(part -> classes.addAll(assignableClasses(part)));
    } else if (codec.kind() == Kind.ARRAY && holdsObjects(codec.javaType())) {
      assignableClasses(codec.parts().get(0)).forEach(part -> classes.add(part.arrayType()));
    } else if (codec.javaType() == ZoneId.class) {
      classes.add(ZoneOffset.class);
    }
    return classes;
  }

  private static boolean holdsObjects(Class<?> type) {
    return Object[].class.isAssignableFrom(type);
  }

  /** Registers each class that has no registration yet. */
  public void applyTo(Kryo kryo) {
    codecs.forEach(
        (type, candidates) -> {
          if (isKryos(type, candidates)) {
            // The class stays the topology's to register, but stored tuples may have this id.
            Serializer<?> reader = serializerOf(type, candidates);
            kryo.getClassResolver()
                .register(new Registration(Handover.Ours.class, reader, freeId(kryo, type)));
          } else if (kryo.getClassResolver().getRegistration(type) == null) {
            kryo.register(type, serializerOf(type, candidates), freeId(kryo, type));
          }
        });
  }

  private static boolean isKryos(Class<?> type, List<Codec<?>> candidates) {
    return candidates.get(0) instanceof StructCodec<?> struct
        && Hooks.any(type)
        && !Tags.hasOwn(type)
        && !struct.isSchema();
  }

  private Serializer<?> serializerOf(Class<?> type, List<Codec<?>> candidates) {
    Serializer<?> frames = schemas.get(type);
    if (frames != null) {
      return frames;
    }
    if (type == EnumSet.class) {
      return new EnumSetSerializer();
    }
    if (type.isEnum()) {
      return new EnumNameSerializer(type.asSubclass(Enum.class));
    }
    return holdsObjects(type) ? new ArraySerializer() : new FieldValueSerializer(type, candidates);
  }

  /** From the class's name, so that stored tuples still read when more schemas are registered. */
  private static int freeId(Kryo kryo, Class<?> type) {
    int id = FIRST_ID + Math.floorMod(type.getName().hashCode(), ID_COUNT);
    while (kryo.getRegistration(id) != null) {
      id++;
    }
    return id;
  }

  /** Kryo's own misreads an array of arrays whose rows are of a narrower class. */
  private static final class ArraySerializer extends Serializer<Object[]> implements Handover.Ours {
    @Override
    public void write(Kryo kryo, Output output, Object[] array) {
      kryo.writeObject(output, new ArrayList<>(Arrays.asList(array)));
    }

    @Override
    public Object[] read(Kryo kryo, Input input, Class<? extends Object[]> type) {
      List<?> elements = kryo.readObject(input, ArrayList.class);
      return elements.toArray((Object[]) Array.newInstance(type.componentType(), elements.size()));
    }
  }
}
