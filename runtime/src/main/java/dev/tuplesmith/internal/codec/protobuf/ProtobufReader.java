package dev.tuplesmith.internal.codec.protobuf;

import com.google.protobuf.ByteString;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.EnumDescriptor;
import com.google.protobuf.Descriptors.EnumValueDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.OneofDescriptor;
import com.google.protobuf.Message;
import dev.tuplesmith.internal.codec.value.Nesting;
import dev.tuplesmith.internal.json.tree.JsonMisfit;
import dev.tuplesmith.internal.json.tree.JsonNumbers;
import dev.tuplesmith.internal.json.tree.JsonScalars;
import dev.tuplesmith.internal.json.tree.JsonSource;
import dev.tuplesmith.internal.json.tree.JsonTrees;
import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads the JSON that {@link ProtobufTypes} writes, and the standard's names and quoted numbers.
 */
record ProtobufReader(JsonSource source) {
  /** In the standard's JSON their names are data, which must not be passed over as unknown. */
  private static final Set<String> FREE_FORM =
      Set.of("google.protobuf.Struct", "google.protobuf.Value", "google.protobuf.Any");

  Object read(Object empty, @Nullable Object json) {
    return message(((Message) empty).newBuilderForType(), json);
  }

  private Message message(Message.Builder message, @Nullable Object json) {
    List<FieldDescriptor> fields = message.getDescriptorForType().getFields();
    JsonTrees.forEachMember(
        json,
        (name, value) -> {
          FieldDescriptor field = named(message.getDescriptorForType(), name);
          if (field == null && FREE_FORM.contains(message.getDescriptorForType().getFullName())) {
            throw JsonMisfit.of("only protobuf-java-util reads the standard JSON of this message");
          } else if (field == null) {
            List<String> known = fields.stream().map(FieldDescriptor::getName).toList();
            source.unknown(message.getDefaultInstanceForType().getClass(), name, value, known);
          } else if (value != null) {
            set(message, field, value);
          }
        });
    for (FieldDescriptor field : fields) {
      if (field.isRequired() && !message.hasField(field)) {
        throw JsonTrees.missing().within(field.getName());
      }
    }
    return message.buildPartial();
  }

  private static @Nullable FieldDescriptor named(Descriptor type, String name) {
    FieldDescriptor field = type.findFieldByName(name);
    return field != null
        ? field
        : type.getFields().stream()
            .filter(each -> each.getJsonName().equals(name))
            .findFirst()
            .orElse(null);
  }

  private static @Nullable Object unquoted(@Nullable Object json) {
    return json instanceof String text ? JsonNumbers.parse(text) : json;
  }

  private void set(Message.Builder message, FieldDescriptor field, Object json) {
    OneofDescriptor choice = field.getContainingOneof();
    if (choice != null && message.hasOneof(choice)) {
      throw JsonMisfit.of("another field of " + choice.getName() + " is given too");
    } else if (field.isMapField()) {
      putEntries(message, field, json);
    } else if (field.isRepeated()) {
      message.setField(
          field, JsonTrees.mapElements(JsonTrees.array(json), each -> one(message, field, each)));
    } else {
      message.setField(field, one(message, field, json));
    }
  }

  private void putEntries(Message.Builder message, FieldDescriptor field, Object json) {
    FieldDescriptor key = field.getMessageType().getFields().get(0);
    FieldDescriptor value = field.getMessageType().getFields().get(1);
    Message.Builder entry = message.newBuilderForField(field);
    Class<?> named =
        switch (key.getJavaType()) {
          case STRING -> String.class;
          case BOOLEAN -> Boolean.class;
          default -> BigInteger.class;
        };
    JsonTrees.readMap(
            json,
            name -> one(entry, key, JsonScalars.readName(named, name)),
            each -> one(entry, key, each),
            each -> one(entry, value, each))
        .forEach(
            (k, v) ->
                message.addRepeatedField(
                    field, entry.setField(key, k).setField(value, v).buildPartial()));
  }

  private Object one(Message.Builder owner, FieldDescriptor field, @Nullable Object json) {
    return switch (field.getType()) {
      case MESSAGE, GROUP -> Nesting.deeper(() -> message(owner.newBuilderForField(field), json));
      case BYTES -> ByteString.copyFrom(JsonScalars.read(byte[].class, json));
      case ENUM -> constant(field.getEnumType(), json);
      case INT32, SINT32, SFIXED32 -> JsonScalars.read(Integer.class, json);
      case INT64, SINT64, SFIXED64 -> JsonScalars.read(Long.class, unquoted(json));
      case UINT32, FIXED32 -> Integer.valueOf(unsigned(Integer.SIZE, json).intValue());
      case UINT64, FIXED64 -> Long.valueOf(unsigned(Long.SIZE, json).longValue());
      case FLOAT -> JsonScalars.read(Float.class, json);
      case DOUBLE -> JsonScalars.read(Double.class, json);
      case BOOL -> JsonScalars.read(Boolean.class, json);
      case STRING -> JsonScalars.read(String.class, json);
    };
  }

  private static EnumValueDescriptor constant(EnumDescriptor type, @Nullable Object json) {
    EnumValueDescriptor constant =
        json instanceof Number
            ? type.findValueByNumberCreatingIfUnknown(JsonScalars.read(Integer.class, json))
            : type.findValueByName(JsonScalars.read(String.class, json));
    if (constant == null) {
      throw JsonMisfit.expected("a constant of " + type.getName(), json);
    }
    return constant;
  }

  private static BigInteger unsigned(int bits, @Nullable Object json) {
    BigInteger number = JsonScalars.read(BigInteger.class, unquoted(json));
    if (number.signum() < 0 || number.bitLength() > bits) {
      throw JsonMisfit.expected("a whole number that fits a uint" + bits, json);
    }
    return number;
  }
}
