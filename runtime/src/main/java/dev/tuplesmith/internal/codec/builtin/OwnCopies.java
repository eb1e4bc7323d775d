package dev.tuplesmith.internal.codec.builtin;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.codec.shared.Origin;
import dev.tuplesmith.internal.codec.value.Nesting;
import dev.tuplesmith.internal.type.Kind;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A record's constructor may put a mutable collection in place of the snapshot that it is given.
 * Nothing can undo that, so such a record is never shared: whoever asks for it gets a new one.
 */
public final class OwnCopies {
  private OwnCopies() {}

  /** The accepted value itself, unless a change to it would show in the original. */
  @SuppressWarnings("unchecked") // A copy is of the same type.
  public static <T> T of(StructCodec<T> codec, T value) {
    return codec.mayHoldOwnCollections() ? (T) Objects.requireNonNull(copy(codec, value)) : value;
  }

  private static boolean canChange(Codec<?> type, @Nullable Object value) {
    if (value == null || type.isShared()) {
      return false;
    }
    return switch (type.kind()) {
      case NULLABLE -> canChange(type.parts().get(0), value);
      case SEALED -> canChange(((SealedCodec) type).caseOf(value), value);
      case LIST, SET ->
          !Origin.isImmutable(value) || anyCanChange(type.parts().get(0), (Collection<?>) value);
      case MAP ->
          !Origin.isImmutable(value)
              || anyCanChange(type.parts().get(0), ((Map<?, ?>) value).keySet())
              || anyCanChange(type.parts().get(1), ((Map<?, ?>) value).values());
      case STRUCT -> Nesting.deeper(() -> aFieldCanChange(struct(type), value));
      case SCALAR, ARRAY, ENUM, THRIFT, OPAQUE, SERIALIZED, OPEN, ADAPTED, MESSAGE -> false;
    };
  }

  private static boolean anyCanChange(Codec<?> type, Collection<?> values) {
    if (type.kind() != Kind.SCALAR) {
      for (Object each : values) {
        if (canChange(type, each)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean aFieldCanChange(StructCodec<Object> struct, Object value) {
    // An interface's builder has accepted its fields, but a constructor may have made a record.
    if (!(value instanceof Record) && !struct.mayHoldOwnCollections()) {
      return false;
    }
    List<Field> fields = struct.fields();
    for (int i = 0; i < fields.size(); i++) {
      Codec<?> type = fields.get(i).codec();
      if (type.kind() != Kind.SCALAR && canChange(type, struct.get(value, i))) {
        return true;
      }
    }
    return false;
  }

  private static @Nullable Object copy(Codec<?> type, @Nullable Object value) {
    if (value == null || !canChange(type, value)) {
      return value;
    }
    List<Codec<?>> parts = type.parts();
    if (type.isNullable()) {
      return copy(parts.get(0), value);
    } else if (type instanceof SealedCodec sealed) {
      return copy(sealed.caseOf(value), value);
    } else if (type.kind() == Kind.STRUCT) {
      StructCodec<Object> struct = struct(type);
      @Nullable Object[] fields = struct.flatten(value);
      return Nesting.deeper(
          () -> {
            Arrays.setAll(fields, i -> copy(parts.get(i), fields[i]));
            return struct.assemble(fields);
          });
    }
    return ((SnapshotCodec<?>) type)
        .replacingParts(value, (partType, part) -> partType.accept(copy(partType, part), 0));
  }

  @SuppressWarnings("unchecked") // It is given only its own values.
  private static StructCodec<Object> struct(Codec<?> type) {
    return (StructCodec<Object>) type;
  }
}
