package dev.tuplesmith.internal.json;

import dev.tuplesmith.internal.codec.value.Nesting;
import dev.tuplesmith.internal.json.tree.JsonMisfit;
import dev.tuplesmith.internal.json.tree.JsonScalars;
import dev.tuplesmith.internal.json.tree.JsonSource;
import dev.tuplesmith.internal.json.tree.JsonTrees;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.thrift.TBase;
import org.apache.thrift.TFieldIdEnum;
import org.apache.thrift.TFieldRequirementType;
import org.apache.thrift.TUnion;
import org.apache.thrift.meta_data.EnumMetaData;
import org.apache.thrift.meta_data.FieldMetaData;
import org.apache.thrift.meta_data.FieldValueMetaData;
import org.apache.thrift.meta_data.ListMetaData;
import org.apache.thrift.meta_data.MapMetaData;
import org.apache.thrift.meta_data.SetMetaData;
import org.apache.thrift.meta_data.StructMetaData;
import org.apache.thrift.protocol.TType;
import org.jspecify.annotations.Nullable;

/** Reads what {@link ThriftJson} writes, by the metadata that Thrift generates. */
record ThriftReader(JsonSource source) {
  /** Thrift's number for a UUID, which older releases of its library do not name. */
  private static final byte UUID_TYPE = 16;

  @SuppressWarnings("unchecked") // Only Thrift's classes get here.
  <T extends TBase<T, F>, F extends TFieldIdEnum> Object struct(
      Class<?> type, @Nullable Object json) {
    T struct = (T) blank(type);
    Map<F, FieldMetaData> fields = FieldMetaData.getStructMetaDataMap((Class<T>) type);
    Map<String, F> byName = new LinkedHashMap<>();
    fields.keySet().forEach(field -> byName.put(field.getFieldName(), field));
    Set<F> given = new HashSet<>();
    JsonTrees.forEachMember(
        json,
        (name, value) -> {
          F field = byName.get(name);
          if (field == null) {
            source.unknown(type, name, value, byName.keySet());
          } else if (value != null) {
            given.add(field);
            FieldMetaData metadata = Objects.requireNonNull(fields.get(field));
            struct.setFieldValue(field, read(metadata.valueMetaData, value));
          }
        });
    if (struct instanceof TUnion) {
      if (given.size() != 1) {
        throw JsonMisfit.of("a union takes just one of the fields " + byName.keySet());
      }
      return struct;
    }
    fields.forEach(
        (field, metadata) -> {
          if (metadata.requirementType == TFieldRequirementType.REQUIRED
              && !given.contains(field)) {
            throw JsonTrees.missing().within(field.getFieldName());
          }
        });
    return struct;
  }

  private static Object blank(Class<?> type) {
    try {
      return type.getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw JsonMisfit.from(e);
    }
  }

  private Object read(FieldValueMetaData type, @Nullable Object json) {
    if (type instanceof StructMetaData struct) {
      return Nesting.deeper(() -> struct(struct.structClass, json));
    } else if (type instanceof ListMetaData list) {
      return elements(list.elemMetaData, json);
    } else if (type instanceof SetMetaData set) {
      return JsonTrees.distinct(elements(set.elemMetaData, json));
    } else if (type instanceof MapMetaData map) {
      return JsonTrees.readMap(
          json,
          name -> readName(map.keyMetaData, name),
          key -> read(map.keyMetaData, key),
          value -> read(map.valueMetaData, value));
    } else if (type instanceof EnumMetaData constants) {
      return Stream.of(constants.enumClass.getEnumConstants())
          .filter(each -> ((Enum<?>) each).name().equals(json))
          .findFirst()
          .orElseThrow(
              () ->
                  JsonMisfit.expected(
                      "a constant of " + constants.enumClass.getSimpleName(), json));
    }
    return type.isBinary()
        ? ByteBuffer.wrap(JsonScalars.read(byte[].class, json))
        : JsonScalars.read(scalarOf(type), json);
  }

  private Object readName(FieldValueMetaData type, String name) {
    return type.getClass() == FieldValueMetaData.class && !type.isBinary()
        ? JsonScalars.readName(scalarOf(type), name)
        : read(type, name);
  }

  private List<@Nullable Object> elements(FieldValueMetaData type, @Nullable Object json) {
    return JsonTrees.mapElements(JsonTrees.array(json), each -> read(type, each));
  }

  private static Class<?> scalarOf(FieldValueMetaData type) {
    return switch (type.type) {
      case TType.BOOL -> Boolean.class;
      case TType.BYTE -> Byte.class;
      case TType.I16 -> Short.class;
      case TType.I32 -> Integer.class;
      case TType.I64 -> Long.class;
      case TType.DOUBLE -> Double.class;
      case TType.STRING -> String.class;
      case UUID_TYPE -> UUID.class;
      default ->
          throw JsonMisfit.of(
              "Thrift's metadata does not say what the type " + type.getTypedefName() + " is");
    };
  }
}
