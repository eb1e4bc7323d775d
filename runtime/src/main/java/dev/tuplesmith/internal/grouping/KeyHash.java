package dev.tuplesmith.internal.grouping;

import dev.tuplesmith.internal.kryo.ValueClasses;
import dev.tuplesmith.wire.Codec;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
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
    switch (type.kind()) {
      case SCALAR -> {}
      case NULLABLE, SEALED -> visitParts(type, hasher);
      case LIST, SET, MAP -> visitParts(type, inside);
      case ARRAY -> {
        if (hasher == Hasher.HASH_CODE) {
          byIdentity = type;
        }
        visitParts(type, hasher);
      }
      case STRUCT -> {
        // The generated class behind an interface hashes by content.
        if (hasher == Hasher.CONTENT || !type.javaType().isRecord()) {
          visitParts(type, Hasher.CONTENT);
        } else if (Modifier.isFinal(hashCodeOf(type.javaType()).getModifiers())) {
          // The one that the compiler writes is final.
          visitParts(type, inside);
        } else {
          byOwnRule = type;
        }
      }
      default -> visitObject(type, hasher);
    }
  }

  private void visitParts(Codec<?> type, Hasher hasher) {
    type.parts().forEach(part -> visit(part, hasher));
  }

  /** An enum, a Thrift struct or an opaque value. */
  private void visitObject(Codec<?> type, Hasher hasher) {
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
  }

  private static Method hashCodeOf(Class<?> type) {
    try {
      return type.getMethod("hashCode");
    } catch (NoSuchMethodException e) {
      throw new LinkageError("Every class has a hashCode", e);
    }
  }
}
