package dev.tuplesmith.internal.grouping;

import dev.tuplesmith.internal.classes.ClassCodec;
import dev.tuplesmith.internal.kryo.ValueClasses;
import dev.tuplesmith.wire.Codec;
import dev.tuplesmith.wire.Kind;
import dev.tuplesmith.wire.StructCodec;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks through a key's type for the parts that may send equal keys to different tasks. */
public final class KeyHash {
  /** What may be wrong with a part, the worst first. */
  public enum Flaw {
    /** Its hash differs in each JVM. */
    IDENTITY,
    /** Its hash is that of an address which it looks up. */
    LOOK_UP,
    /**
     * It is hashed by all that it holds, but has an {@code equals} that may ignore some of that.
     */
    OWN_EQUALS,
    /** It is hashed by a {@code hashCode} of the user's. */
    OWN_HASH,
    /** All of its values have one hash. */
    CONSTANT,
    /** Its values' classes are not known. */
    UNKNOWN
  }

  public record Risk(Flaw flaw, Codec<?> part) {}

  /** What hashes a value. */
  private enum Hasher {
    /** Storm's {@code Arrays.deepHashCode}, which opens arrays but nothing else. */
    STORM,
    HASH_CODE,
    /** {@link ContentHash}: enums by name, and arrays and records by what they hold. */
    CONTENT,
    /** The type's codec, which also opens classes and adapted types. */
    CODEC
  }

  private record Visit(Codec<?> type, Hasher hasher) {}

  private final Set<Visit> visited = new HashSet<>();
  private final List<Risk> risks = new ArrayList<>();

  private KeyHash() {}

  /** As {@code byKey} hashes a value that it has converted to this type. */
  public static List<Risk> asDeclared(Codec<?> key) {
    return of(key, TypedKeyPart.needsReflection(key) ? Hasher.CONTENT : Hasher.CODEC);
  }

  /** As {@code byKey} hashes a value whose type it does not know. */
  public static List<Risk> asSent(Codec<?> key) {
    return of(key, Hasher.CONTENT);
  }

  /** As Storm's fields grouping hashes it. */
  public static List<Risk> byFields(Codec<?> key) {
    return of(key, Hasher.STORM);
  }

  /** As Storm's partial key grouping hashes it: a list counts as an array. */
  public static List<Risk> byPartialKey(Codec<?> key) {
    if (key.kind() == Kind.NULLABLE) {
      return byPartialKey(key.parts().get(0));
    }
    boolean isList = key.kind() == Kind.LIST && List.class.isAssignableFrom(key.javaType());
    return byFields(isList ? key.parts().get(0) : key);
  }

  private static List<Risk> of(Codec<?> key, Hasher hasher) {
    KeyHash walk = new KeyHash();
    walk.visit(key, hasher);
    return walk.risks.stream().sorted(Comparator.comparing(Risk::flaw)).toList();
  }

  private void visit(Codec<?> type, Hasher hasher) {
    if (!visited.add(new Visit(type, hasher))) {
      return;
    }
    Hasher ofParts =
        switch (type.kind()) {
          case SCALAR, NULLABLE, SEALED -> hasher;
          case LIST, SET, MAP -> visitCollection(type, hasher);
          case ARRAY -> hasher == Hasher.HASH_CODE ? risk(Flaw.IDENTITY, type) : hasher;
          case STRUCT -> visitStruct((StructCodec<?>) type, hasher);
          case OPEN -> type.parts().isEmpty() ? risk(Flaw.UNKNOWN, type) : hasher;
          case ADAPTED -> visitAdapted(type, hasher);
          case MESSAGE -> hasher == Hasher.CODEC ? null : visitMessage(type);
          case THRIFT -> hasher == Hasher.CODEC ? null : risk(Flaw.UNKNOWN, type);
          case ENUM, OPAQUE, SERIALIZED -> visitObject(type, hasher);
        };
    if (ofParts != null) {
      type.parts().forEach(part -> visit(part, ofParts));
    }
  }

  // Each of the next methods returns what hashes the type's parts, or null if none is looked at.

  private @Nullable Hasher risk(Flaw flaw, Codec<?> type) {
    risks.add(new Risk(flaw, type));
    return null;
  }

  /** Only lists, sets and maps promise to hash by their content; a queue does not. */
  private @Nullable Hasher visitCollection(Codec<?> type, Hasher hasher) {
    boolean byContent =
        hasher == Hasher.CODEC
            || Stream.of(List.class, Set.class, Map.class)
                .anyMatch(family -> family.isAssignableFrom(type.javaType()));
    return byContent ? inside(hasher) : visitObject(type, hasher);
  }

  private @Nullable Hasher visitStruct(StructCodec<?> type, Hasher hasher) {
    Class<?> implementation = type.implementation();
    if (type instanceof ClassCodec<?> plain && hasher == Hasher.CODEC) {
      return plain.hasOwnEquals()
          ? risk(plain.hasOwnHash() ? Flaw.OWN_HASH : Flaw.CONSTANT, type)
          : hasher;
    }
    if (!implementation.isRecord()) {
      // The generated class behind an interface asks its codec.
      return type instanceof ClassCodec<?> plain
          ? risk(plain.hasOwnHash() ? Flaw.OWN_HASH : Flaw.IDENTITY, type)
          : Hasher.CODEC;
    }
    if (hasher != Hasher.CODEC && ContentHash.isRecordWithOwnHash(implementation)) {
      boolean holdsEnum = type.reachable().stream().anyMatch(part -> part.kind() == Kind.ENUM);
      if (hasher != Hasher.CONTENT || !holdsEnum) {
        return risk(Flaw.OWN_HASH, type);
      }
    }
    // The method that a compiler supplies is final.
    if (!Modifier.isFinal(method(implementation, "equals", Object.class).getModifiers())) {
      risk(Flaw.OWN_EQUALS, type);
    }
    return inside(hasher);
  }

  private @Nullable Hasher visitAdapted(Codec<?> type, Hasher hasher) {
    return hasher == Hasher.CODEC || type.javaType() == Optional.class
        ? inside(hasher)
        : visitObject(type, hasher);
  }

  /** The hash of a full protobuf message starts from its descriptor's identity. */
  private @Nullable Hasher visitMessage(Codec<?> type) {
    boolean hashesDescriptor =
        Stream.<Class<?>>iterate(type.javaType(), Objects::nonNull, Class::getSuperclass)
            .anyMatch(parent -> parent.getName().equals("com.google.protobuf.AbstractMessage"));
    return risk(hashesDescriptor ? Flaw.IDENTITY : Flaw.UNKNOWN, type);
  }

  private @Nullable Hasher visitObject(Codec<?> type, Hasher hasher) {
    Class<?> declared = type.javaType();
    if (declared.isEnum()) {
      return hasher == Hasher.CONTENT || hasher == Hasher.CODEC ? null : risk(Flaw.IDENTITY, type);
    } else if (declared == URL.class) {
      return risk(Flaw.LOOK_UP, type);
    } else if (declared.isInterface() || declared.isArray()) {
      return risk(Flaw.UNKNOWN, type);
    } else if (method(declared, "hashCode").getDeclaringClass() == Object.class) {
      return risk(ValueClasses.isOpen(declared) ? Flaw.UNKNOWN : Flaw.IDENTITY, type);
    }
    boolean isJdks = declared.getName().startsWith("java.");
    if (isJdks && type.kind() == Kind.ADAPTED) {
      return null;
    }
    // Ours opens a record, whose parts an opaque type does not list.
    boolean known = !isJdks && !(declared.isRecord() && hasher == Hasher.CONTENT);
    return risk(known ? Flaw.OWN_HASH : Flaw.UNKNOWN, type);
  }

  private static Hasher inside(Hasher hasher) {
    return hasher == Hasher.STORM ? Hasher.HASH_CODE : hasher;
  }

  private static Method method(Class<?> type, String name, Class<?>... parameters) {
    try {
      return type.getMethod(name, parameters);
    } catch (NoSuchMethodException e) {
      throw new LinkageError("Every class has " + name, e);
    }
  }
}
