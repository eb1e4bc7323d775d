package dev.tuplesmith.internal.json;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.value.Nesting;
import dev.tuplesmith.internal.json.tree.JsonScalars;
import dev.tuplesmith.internal.json.tree.JsonSource;
import dev.tuplesmith.internal.json.tree.JsonTrees;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.thrift.TBase;
import org.apache.thrift.TFieldIdEnum;
import org.apache.thrift.TFieldRequirementType;
import org.apache.thrift.TUnion;
import org.apache.thrift.meta_data.FieldMetaData;
import org.apache.thrift.meta_data.FieldValueMetaData;
import org.apache.thrift.meta_data.ListMetaData;
import org.apache.thrift.meta_data.MapMetaData;
import org.apache.thrift.meta_data.SetMetaData;
import org.apache.thrift.meta_data.StructMetaData;
import org.jspecify.annotations.Nullable;

/** The JSON of Thrift values. It is loaded only for a schema that holds one. */
public final class ThriftJson {
  private ThriftJson() {}

  static Form formOf(Codec<?> codec) {
    return new Form() {
      @Override
      public @Nullable Object write(@Nullable Object value) {
        return of(PlainForms.checked(codec, value));
      }

      @Override
      public Object read(@Nullable Object json, JsonSource source) {
        return new ThriftReader(source).struct(codec.javaType(), json);
      }
    };
  }

  /** A struct or a union is an object of the fields that are set. */
  static @Nullable Object of(@Nullable Object value) {
    if (value instanceof TBase<?, ?> struct) {
      return Nesting.deeper(() -> object(struct));
    } else if (value instanceof Collection<?> elements) {
      return elements.stream().<@Nullable Object>map(ThriftJson::of).toList();
    } else if (value instanceof Map<?, ?> map) {
      boolean names =
          map.keySet().stream()
              .map(ThriftJson::of)
              .noneMatch(key -> key instanceof Map || key instanceof List);
      return JsonTrees.writeMap(map, names, ThriftJson::of, ThriftJson::of);
    } else if (value instanceof ByteBuffer buffer) {
      byte[] bytes = new byte[buffer.remaining()];
      buffer.get(buffer.position(), bytes);
      return of(bytes);
    } else if (value instanceof Enum<?> constant) {
      return constant.name();
    }
    return value == null ? null : JsonScalars.write(value);
  }

  @SuppressWarnings("unchecked") // A struct's class is its own type argument.
  private static <T extends TBase<T, F>, F extends TFieldIdEnum> Object object(TBase<T, F> struct) {
    Map<F, FieldMetaData> fields = FieldMetaData.getStructMetaDataMap((Class<T>) struct.getClass());
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    fields.forEach(
        (field, metadata) -> {
          // A primitive that is not optional is sent whether or not it was set.
          boolean always =
              metadata.requirementType != TFieldRequirementType.OPTIONAL
                  && !(struct instanceof TUnion);
          Object value = always || struct.isSet(field) ? struct.getFieldValue(field) : null;
          if (value != null) {
            object.put(field.getFieldName(), of(value));
          }
        });
    return object;
  }

  /** Storm's own JSON writes a union as an empty object, and fails on a binary field. */
  public static boolean holdsUnionOrBinary(Class<?> struct) {
    return holdsUnionOrBinary(struct, new HashSet<>());
  }

  @SuppressWarnings("unchecked") // Only Thrift's classes get here.
  private static <T extends TBase<T, F>, F extends TFieldIdEnum> boolean holdsUnionOrBinary(
      Class<?> struct, Set<Class<?>> seen) {
    if (TUnion.class.isAssignableFrom(struct)) {
      return true;
    }
    Map<F, FieldMetaData> fields =
        seen.add(struct) ? FieldMetaData.getStructMetaDataMap((Class<T>) struct) : null;
    return fields != null
        && fields.values().stream().anyMatch(field -> isLost(field.valueMetaData, seen));
  }

  private static boolean isLost(FieldValueMetaData type, Set<Class<?>> seen) {
    if (type instanceof StructMetaData struct) {
      return holdsUnionOrBinary(struct.structClass, seen);
    } else if (type instanceof ListMetaData list) {
      return isLost(list.elemMetaData, seen);
    } else if (type instanceof SetMetaData set) {
      return isLost(set.elemMetaData, seen);
    } else if (type instanceof MapMetaData map) {
      return isLost(map.keyMetaData, seen) || isLost(map.valueMetaData, seen);
    }
    return type.isBinary();
  }
}
