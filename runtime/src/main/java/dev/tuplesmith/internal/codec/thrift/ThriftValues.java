package dev.tuplesmith.internal.codec.thrift;

import static org.apache.thrift.TFieldRequirementType.OPTIONAL;

import dev.tuplesmith.internal.codec.value.Limits;
import dev.tuplesmith.internal.codec.value.Misfits;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import org.apache.thrift.TBase;
import org.apache.thrift.TEnum;
import org.apache.thrift.TFieldIdEnum;
import org.apache.thrift.TUnion;
import org.apache.thrift.meta_data.FieldMetaData;
import org.apache.thrift.protocol.TType;
import org.jspecify.annotations.Nullable;

/** Walks a Thrift value by its generated metadata. */
final class ThriftValues {
  private ThriftValues() {}

  /** Generated code validates a struct recursively before it writes, so no protocol can stop it. */
  static void requireShallow(TBase<?, ?> struct) {
    hasEnumInContainer(struct, 0);
  }

  /**
   * The struct's own hash, which is what Storm groups by, unless a container in it holds an enum.
   * Thrift hashes such an enum by identity.
   */
  static int hash(TBase<?, ?> struct) {
    return hasEnumInContainer(struct, 0) ? hashByContent(struct) : struct.hashCode();
  }

  /** Visits every part, and refuses a value that is too deep. */
  private static boolean hasEnumInContainer(@Nullable Object value, int depth) {
    Collection<?> parts = partsOf(value);
    if (parts == null) {
      return false;
    }
    if (depth == Limits.MAX_MESSAGE_DEPTH) {
      throw Misfits.tooDeep(Limits.MAX_MESSAGE_DEPTH);
    }
    boolean found = false;
    for (Object part : parts) {
      found |= part instanceof TEnum || hasEnumInContainer(part, depth + 1);
    }
    return found;
  }

  /** A container's contents, or those fields of a struct that are structs or containers. */
  private static @Nullable Collection<?> partsOf(@Nullable Object value) {
    if (value instanceof TBase<?, ?> struct) {
      return fieldsOf(struct, ThriftValues::hasParts).values();
    } else if (value instanceof Map<?, ?> map) {
      List<Object> parts = new ArrayList<>(map.keySet());
      parts.addAll(map.values());
      return parts;
    }
    return value instanceof Collection<?> elements ? elements : null;
  }

  private static int hashByContent(@Nullable Object value) {
    if (value instanceof TBase<?, ?> struct) {
      return hashByContent(fieldsOf(struct, type -> true));
    } else if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .mapToInt(entry -> hashByContent(entry.getKey()) ^ hashByContent(entry.getValue()))
          .sum();
    } else if (value instanceof Set<?> set) {
      return set.stream().mapToInt(ThriftValues::hashByContent).sum();
    } else if (value instanceof List<?> list) {
      return list.stream().mapToInt(ThriftValues::hashByContent).reduce(1, (a, b) -> 31 * a + b);
    } else if (value instanceof byte[] bytes) {
      return ByteBuffer.wrap(bytes).hashCode();
    }
    return value instanceof TEnum constant ? constant.getValue() : Objects.hashCode(value);
  }

  /** The fields that count towards equality, by id. */
  @SuppressWarnings("unchecked") // A struct's class is its own type argument.
  private static <T extends TBase<T, F>, F extends TFieldIdEnum> Map<Short, Object> fieldsOf(
      TBase<T, F> struct, IntPredicate wantedType) {
    Map<F, FieldMetaData> fields = FieldMetaData.getStructMetaDataMap((Class<T>) struct.getClass());
    Map<Short, Object> values = new HashMap<>();
    if (fields != null) {
      fields.forEach(
          (field, metadata) -> {
            // A primitive that is not optional is written whether or not it was set.
            boolean always = metadata.requirementType != OPTIONAL && !(struct instanceof TUnion);
            if (wantedType.test(metadata.valueMetaData.type) && (always || struct.isSet(field))) {
              values.computeIfAbsent(field.getThriftFieldId(), id -> struct.getFieldValue(field));
            }
          });
    }
    return values;
  }

  private static boolean hasParts(int type) {
    return type == TType.STRUCT || type == TType.LIST || type == TType.SET || type == TType.MAP;
  }
}
