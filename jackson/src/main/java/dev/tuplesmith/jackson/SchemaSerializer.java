package dev.tuplesmith.jackson;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonIncludeProperties;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.type.WritableTypeId;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import com.fasterxml.jackson.databind.ser.ContextualSerializer;
import com.fasterxml.jackson.databind.util.NameTransformer;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.json.Dialect.Member;
import dev.tuplesmith.internal.json.StructForm;
import dev.tuplesmith.internal.json.tree.JsonMisfit;
import java.io.IOException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the values of one schema. */
final class SchemaSerializer extends JsonSerializer<Object> implements ContextualSerializer {
  private final StructCodec<?> schema;
  private final StructForm form;
  private final Member[] members;
  private final SerializableString[] names;

  SchemaSerializer(StructCodec<?> schema, SerializationConfig config) {
    this.schema = schema;
    form = JacksonDialect.formOf(schema, config);
    members = form.members().toArray(Member[]::new);
    names =
        Stream.of(members)
            .map(member -> new SerializedString(member.name()))
            .toArray(SerializableString[]::new);
  }

  /** A class that holds a schema may ask to leave out some of its fields, which must not leak. */
  @Override
  public JsonSerializer<?> createContextual(
      SerializerProvider provider, @Nullable BeanProperty holder) throws JsonMappingException {
    if (holder == null) {
      return this;
    }
    JsonIgnoreProperties ignored = holder.getAnnotation(JsonIgnoreProperties.class);
    if ((ignored != null && ignored.value().length > 0)
        || holder.getAnnotation(JsonIncludeProperties.class) != null) {
      throw Errors.filtered(schema, holder, provider);
    }
    return this;
  }

  @Override
  public void serialize(Object value, JsonGenerator out, SerializerProvider provider)
      throws IOException {
    out.writeStartObject(value);
    writeMembers(value, out, provider);
    out.writeEndObject();
  }

  @Override
  public void serializeWithType(
      Object value, JsonGenerator out, SerializerProvider provider, TypeSerializer types)
      throws IOException {
    WritableTypeId id = types.typeId(value, JsonToken.START_OBJECT);
    if (value.getClass() != schema.javaType() && types.getTypeIdResolver() != null) {
      // A reader knows the schema, and not the class that implements it.
      id.id = types.getTypeIdResolver().idFromValueAndType(null, schema.javaType());
    }
    types.writeTypePrefix(out, id);
    writeMembers(value, out, provider);
    types.writeTypeSuffix(out, id);
  }

  private void writeMembers(Object value, JsonGenerator out, SerializerProvider provider)
      throws IOException {
    for (int i = 0; i < members.length; i++) {
      try {
        Object json = form.write(members[i], value);
        if (json != Field.UNSET) {
          out.writeFieldName(names[i]);
          Trees.write(json, out, provider);
        }
      } catch (JsonMisfit e) {
        throw Errors.writing(schema, form.discreet(e), out);
      } catch (JsonProcessingException | RuntimeException e) {
        throw Errors.writing(
            schema,
            form.discreet(JsonMisfit.from(e).within(members[i].name(), members[i].field())),
            out);
      }
    }
  }

  @Override
  public JsonSerializer<Object> unwrappingSerializer(NameTransformer names) {
    throw Errors.unsupported(JsonUnwrapped.class, "a value of " + schema);
  }
}
