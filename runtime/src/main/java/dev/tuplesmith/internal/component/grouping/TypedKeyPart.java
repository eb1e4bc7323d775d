package dev.tuplesmith.internal.component.grouping;

import dev.tuplesmith.Key;
import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedValues;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.codec.StructCodec;
import java.util.List;
import org.apache.storm.tuple.Fields;
import org.jspecify.annotations.Nullable;

/** A key field with a declared type, to which its values are converted first. */
final class TypedKeyPart implements KeyPart {
  private final Schema<?> schema;
  private final Field field;
  private final Codec<Object> codec;
  private final boolean hasOwnHash;
  private final int index;
  private final int[] positions;
  private final int position;

  @SuppressWarnings("unchecked") // It hashes only what it has accepted.
  TypedKeyPart(Key<?> key, Fields declared) {
    schema = key.schema();
    field = key.field();
    codec = (Codec<Object>) field.codec();
    hasOwnHash = needsReflection(codec);
    index = schema.fields().fieldIndex(key.name());
    positions =
        schema.fields().toList().stream()
            .mapToInt(name -> declared.contains(name) ? declared.fieldIndex(name) : -1)
            .toArray();
    position = positions[index];
  }

  /** Whether a key of this type is hashed by {@link ContentHash}, and not by its codec. */
  static boolean needsReflection(Codec<?> type) {
    List<Codec<?>> parts = type.reachable();
    return parts.stream().map(Codec::javaType).anyMatch(ContentHash::isRecordWithOwnHash)
        && parts.stream().noneMatch(Codec::isShared);
  }

  @Override
  public int hash(List<?> values) {
    Object value = KeyPart.valueAt(values, position);
    if (values instanceof TypedValues<?> typed && typed.schema() == schema && position == index) {
      return value == null ? 0 : hashOf(value);
    }
    try {
      if (value == null && field.isOptional()) {
        value = defaultIn(values, schema.codec());
      }
      return value == null ? 0 : hashOf(codec.accept(value, field.name()));
    } catch (RuntimeException doesNotFit) {
      return 0;
    }
  }

  /** The two agree, but a codec needs no reflection and never asks a record for its hash. */
  private int hashOf(Object accepted) {
    return hasOwnHash ? ContentHash.of(accepted) : codec.hash(accepted);
  }

  /** A default may depend on the other fields. */
  private <T> @Nullable Object defaultIn(List<?> values, StructCodec<T> struct) {
    @Nullable Object[] flat = new Object[positions.length];
    for (int i = 0; i < flat.length; i++) {
      flat[i] = KeyPart.valueAt(values, positions[i]);
    }
    return struct.get(struct.assemble(flat), index);
  }
}
