package dev.tuplesmith.internal.grouping;

import dev.tuplesmith.internal.kryo.ValueClasses;
import dev.tuplesmith.wire.Codec;
import java.lang.reflect.Method;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Looks through a key's type for a part whose hash is not the same in every JVM. */
public final class KeyHash {
  /** What hashes a value. */
  private enum Hasher {
    /** Storm's {@code Arrays.deepHashCode}, which opens arrays but nothing else. */
    STORM,
    HASH_CODE,
    /** Ours: enums by name, and arrays and records by what they hold. */
    CONTENT
  }

  private record Visit(Codec<?> type, Hasher hasher) {}

  private final Set<Visit> visited = new HashSet<>();
  private @Nullable Codec<?> byIdentity;
  private @Nullable Codec<?> byOwnRule;

  private KeyHash(Codec<?> key, Hasher hasher) {
    visit(key, hasher);
  }

  /** As {@code byKey} hashes it. */
  public static KeyHash byContent(Codec<?> key) {
    return new KeyHash(key, Hasher.CONTENT);
  }

  /** As Storm's own groupings hash it. */
  public static KeyHash byStorm(Codec<?> key) {
    return new KeyHash(key, Hasher.STORM);
  }

  /** A part whose hash differs, or null. */
  public @Nullable Codec<?> byIdentity() {
    return byIdentity;
  }

  /** A part with a {@code hashCode} that cannot be judged, or null. */
  public @Nullable Codec<?> byOwnRule() {
    return byOwnRule;
  }

  private void visit(Codec<?> type, Hasher hasher) {
    if (!visited.add(new Visit(type, hasher))) {
      return;
    }
    Hasher inside = hasher == Hasher.CONTENT ? hasher : Hasher.HASH_CODE;
    Hasher ofParts =
        switch (type.kind()) {
          case SCALAR, NULLABLE, SEALED -> hasher;
          case LIST, SET, MAP -> inside;
          case ARRAY -> visitArray(type, hasher);
          case STRUCT -> visitStruct(type, hasher);
          case ENUM, THRIFT, OPAQUE, SERIALIZED, MESSAGE -> visitObject(type, hasher);
          case OPEN -> type.parts().isEmpty() ? visitObject(type, hasher) : hasher;
          case ADAPTED -> hasher == Hasher.CONTENT ? hasher : visitObject(type, hasher);
        };
    if (ofParts != null) {
      type.parts().forEach(part -> visit(part, ofParts));
    }
  }

  // Each of the next three returns what hashes the type's parts, or null if that is not known.

  private Hasher visitArray(Codec<?> type, Hasher hasher) {
    if (hasher == Hasher.HASH_CODE) {
      byIdentity = type;
    }
    return hasher;
  }

  private @Nullable Hasher visitStruct(Codec<?> type, Hasher hasher) {
    // The generated class behind an interface hashes by content.
    if (hasher == Hasher.CONTENT || !type.javaType().isRecord()) {
      return Hasher.CONTENT;
    }
    if (ContentHash.isRecordWithOwnHash(type.javaType())) {
      byOwnRule = type;
      return null;
    }
    return Hasher.HASH_CODE;
  }

  private @Nullable Hasher visitObject(Codec<?> type, Hasher hasher) {
    Class<?> declared = type.javaType();
    if (declared.isEnum()) {
      if (hasher != Hasher.CONTENT) {
        byIdentity = type;
      }
    } else if (ValueClasses.isOpen(declared)
        || declared.isArray()
        || hashCodeOf(declared).getDeclaringClass() != Object.class) {
      byOwnRule = type;
    } else {
      byIdentity = type;
    }
    return null;
  }

  private static Method hashCodeOf(Class<?> type) {
    try {
      return type.getMethod("hashCode");
    } catch (NoSuchMethodException e) {
      throw new LinkageError("Every class has a hashCode", e);
    }
  }
}
