package dev.tuplesmith.internal.component.grouping;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.codec.builtin.MessageCodec;
import dev.tuplesmith.internal.codec.classes.ClassCodec;
import dev.tuplesmith.internal.frame.repacked.ValueClasses;
import dev.tuplesmith.internal.type.Kind;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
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
    CODEC,
    /** The codec, inside a value that is compared by it too, so that no {@code equals} counts. */
    ENCLOSING_CODEC;

    boolean isCodec() {
      return this == CODEC || this == ENCLOSING_CODEC;
    }
  }

  private record Visit(Codec<?> type, Hasher hasher) {}

  private final Set<Visit> visited = new HashSet<>();
  private final Deque<Visit> pending = new ArrayDeque<>();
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

  /** Whether values of this type have no sound hash but the one that the type gives them. */
  public static boolean needsItsType(Codec<?> key) {
    return key.reachable().stream().noneMatch(Codec::isOpaque)
        && asSent(key).stream()
            .anyMatch(risk -> risk.flaw == Flaw.IDENTITY || risk.flaw == Flaw.LOOK_UP);
  }

  /** As Storm's fields grouping hashes it. */
  public static List<Risk> byFields(Codec<?> key) {
    return of(key, Hasher.STORM);
  }

  /** As a {@code HashMap} hashes it. */
  public static List<Risk> byHashCode(Codec<?> key) {
    return of(key, Hasher.HASH_CODE);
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
    for (Visit next = new Visit(key, hasher); next != null; next = walk.pending.poll()) {
      walk.visit(next.type, next.hasher);
    }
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
          case OPEN -> {
            risk(Flaw.UNKNOWN, type);
            yield hasher;
          }
          case ADAPTED -> visitAdapted(type, hasher);
          case MESSAGE -> hasher.isCodec() ? null : visitMessage((MessageCodec<?>) type);
          case THRIFT -> hasher.isCodec() ? null : risk(Flaw.UNKNOWN, type);
          case ENUM, OPAQUE, SERIALIZED -> visitObject(type, hasher);
        };
    if (ofParts != null) {
      type.parts().forEach(part -> pending.add(new Visit(part, ofParts)));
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
        hasher.isCodec()
            || Stream.of(List.class, Set.class, Map.class)
                .anyMatch(family -> family.isAssignableFrom(type.javaType()));
    return byContent ? inside(hasher) : visitObject(type, hasher);
  }

  private @Nullable Hasher visitStruct(StructCodec<?> type, Hasher hasher) {
    Class<?> implementation = type.implementation();
    if (type instanceof ClassCodec<?> plain && hasher.isCodec()) {
      return plain.hasOwnEquals()
          ? risk(plain.hasOwnHash() ? Flaw.OWN_HASH : Flaw.CONSTANT, type)
          : Hasher.ENCLOSING_CODEC;
    }
    if (!implementation.isRecord()) {
      // The generated class behind an interface asks its codec.
      return type instanceof ClassCodec<?> plain
          ? risk(plain.hasOwnHash() ? Flaw.OWN_HASH : Flaw.IDENTITY, type)
          : Hasher.ENCLOSING_CODEC;
    }
    if (!hasher.isCodec() && ContentHash.isRecordWithOwnHash(implementation)) {
      boolean holdsEnum = type.reachable().stream().anyMatch(part -> part.kind() == Kind.ENUM);
      if (hasher != Hasher.CONTENT || !holdsEnum) {
        return risk(Flaw.OWN_HASH, type);
      }
    }
    if (hasher != Hasher.ENCLOSING_CODEC && hasOwnEquals(implementation)) {
      risk(Flaw.OWN_EQUALS, type);
    }
    return inside(hasher);
  }

  private @Nullable Hasher visitAdapted(Codec<?> type, Hasher hasher) {
    Class<?> adapted = type.javaType();
    if (!hasher.isCodec()) {
      return adapted == Optional.class ? inside(hasher) : visitObject(type, hasher);
    }
    if (hasher == Hasher.CODEC && !isJdks(adapted) && hasOwnEquals(adapted)) {
      risk(Flaw.OWN_EQUALS, type);
    }
    return hasher;
  }

  private @Nullable Hasher visitMessage(MessageCodec<?> type) {
    return risk(type.hashesByIdentity() ? Flaw.IDENTITY : Flaw.UNKNOWN, type);
  }

  private @Nullable Hasher visitObject(Codec<?> type, Hasher hasher) {
    Class<?> declared = type.javaType();
    if (declared.isEnum()) {
      return hasher == Hasher.CONTENT || hasher.isCodec() ? null : risk(Flaw.IDENTITY, type);
    } else if (declared == URL.class) {
      return risk(Flaw.LOOK_UP, type);
    } else if (declared.isInterface() || declared.isArray()) {
      return risk(Flaw.UNKNOWN, type);
    } else if (method(declared, "hashCode").getDeclaringClass() == Object.class) {
      return risk(ValueClasses.isOpen(declared) ? Flaw.UNKNOWN : Flaw.IDENTITY, type);
    }
    boolean isJdks = isJdks(declared);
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

  private static boolean isJdks(Class<?> type) {
    return type.getName().startsWith("java.");
  }

  /** Whether it has an {@code equals} that was written by hand. A record's default is final. */
  private static boolean hasOwnEquals(Class<?> type) {
    if (type.isInterface() || type.isEnum()) {
      return false;
    }
    Method equals = method(type, "equals", Object.class);
    return equals.getDeclaringClass() != Object.class
        && !(type.isRecord() && Modifier.isFinal(equals.getModifiers()));
  }

  private static Method method(Class<?> type, String name, Class<?>... parameters) {
    try {
      return type.getMethod(name, parameters);
    } catch (NoSuchMethodException e) {
      throw new LinkageError("Every class has " + name, e);
    }
  }
}
