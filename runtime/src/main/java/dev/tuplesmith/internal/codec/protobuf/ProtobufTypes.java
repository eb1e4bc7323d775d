package dev.tuplesmith.internal.codec.protobuf;

import com.google.protobuf.ByteString;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.EnumValueDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import dev.tuplesmith.internal.codec.value.Nesting;
import dev.tuplesmith.internal.json.tree.JsonScalars;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What needs a message's descriptor, and so protobuf's full runtime. */
final class ProtobufTypes {
  private ProtobufTypes() {}

  static boolean reachesExtendable(Object message) {
    Descriptor type = ((Message) message).getDescriptorForType();
    return type.isExtendable() || inside(type).stream().anyMatch(Descriptor::isExtendable);
  }

  static boolean reachesRecursive(Object message) {
    return inside(((Message) message).getDescriptorForType()).stream()
        .anyMatch(type -> inside(type).contains(type));
  }

  /** The message types in this one's fields, at any depth. */
  private static List<Descriptor> inside(Descriptor outer) {
    List<Descriptor> found = new ArrayList<>();
    for (int i = -1; i < found.size(); i++) {
      for (FieldDescriptor field : (i < 0 ? outer : found.get(i)).getFields()) {
        if (field.getJavaType() == FieldDescriptor.JavaType.MESSAGE
            && !found.contains(field.getMessageType())) {
          found.add(field.getMessageType());
        }
      }
    }
    return found;
  }

  /** The fields by their names in the proto file, without those that can be unset and are. */
  static Object json(Object value) {
    Message message = (Message) value;
    Map<String, Object> object = new LinkedHashMap<>();
    for (FieldDescriptor field : message.getDescriptorForType().getFields()) {
      if (!field.hasPresence() || message.hasField(field)) {
        object.put(field.getName(), json(field, message.getField(field)));
      }
    }
    return object;
  }

  private static Object json(FieldDescriptor field, Object value) {
    if (value instanceof List<?> all) {
      return field.isMapField()
          ? entries(field.getMessageType().getFields(), all)
          : all.stream().map(each -> json(field, each)).toList();
    }
    return switch (field.getJavaType()) {
      case MESSAGE -> Nesting.deeper(() -> json(value));
      case BYTE_STRING -> JsonScalars.write(((ByteString) value).toByteArray());
      case ENUM -> constant((EnumValueDescriptor) value);
      case INT, LONG -> integer(field.getType(), value);
      case FLOAT, DOUBLE, BOOLEAN, STRING -> JsonScalars.write(value);
    };
  }

  private static Object entries(List<FieldDescriptor> keyAndValue, List<?> entries) {
    FieldDescriptor key = keyAndValue.get(0);
    FieldDescriptor value = keyAndValue.get(1);
    Map<String, Object> object = new LinkedHashMap<>();
    for (Object each : entries) {
      Message entry = (Message) each;
      object.put(json(key, entry.getField(key)).toString(), json(value, entry.getField(value)));
    }
    return object;
  }

  /** A number from a later version of the enum has no name here. */
  private static Object constant(EnumValueDescriptor constant) {
    return constant.getIndex() < 0 ? constant.getNumber() : constant.getName();
  }

  /** Java holds an unsigned number in a signed one. */
  private static Object integer(FieldDescriptor.Type type, Object value) {
    return switch (type) {
      case UINT32, FIXED32 -> Integer.toUnsignedLong((Integer) value);
      case UINT64, FIXED64 -> new BigInteger(Long.toUnsignedString((Long) value));
      default -> value;
    };
  }
}
