package dev.tuplesmith.jackson;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.jsontype.TypeDeserializer;
import com.fasterxml.jackson.databind.type.LogicalType;
import com.fasterxml.jackson.databind.util.NameTransformer;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.json.Dialect.Member;
import dev.tuplesmith.internal.json.StructForm;
import dev.tuplesmith.internal.json.tree.JsonMisfit;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads the values of one schema. */
final class SchemaDeserializer extends JsonDeserializer<Object> {
  private final StructCodec<?> schema;
  private final StructForm form;

  SchemaDeserializer(StructCodec<?> schema, DeserializationConfig config) {
    this.schema = schema;
    form = JacksonDialect.formOf(schema, config);
  }

  @Override
  public Object deserialize(JsonParser in, DeserializationContext context) throws IOException {
    Reading source = new Reading(context);
    try {
      @Nullable Object[] fields = form.start();
      for (String name = firstName(in); name != null; name = in.nextFieldName()) {
        form.put(fields, name, valueOf(name, in), source);
      }
      return form.finish(fields, source);
    } catch (JsonMisfit e) {
      throw Errors.reading(schema, form.discreet(e), in);
    } catch (JsonProcessingException e) {
      throw Errors.reading(schema, form.discreet(JsonMisfit.from(e)), in);
    }
  }

  /** Jackson may have read the start of the object, and a type's id in it. */
  private static @Nullable String firstName(JsonParser in) throws IOException {
    if (in.isExpectedStartObjectToken()) {
      return in.nextFieldName();
    } else if (in.hasToken(JsonToken.FIELD_NAME)) {
      return in.currentName();
    } else if (in.hasToken(JsonToken.END_OBJECT)) {
      return null;
    }
    throw JsonMisfit.expected("an object", Trees.read(in));
  }

  private @Nullable Object valueOf(String name, JsonParser in) throws IOException {
    try {
      in.nextToken();
      return Trees.read(in);
    } catch (JsonProcessingException | RuntimeException e) {
      Member member = form.member(name);
      JsonMisfit misfit = JsonMisfit.from(e);
      throw (schema.holdsSecrets() ? misfit.withoutPath() : misfit)
          .within(name, member == null ? null : member.field());
    }
  }

  @Override
  public Object deserializeWithType(
      JsonParser in, DeserializationContext context, TypeDeserializer types) throws IOException {
    return types.deserializeTypedFromObject(in, context);
  }

  @Override
  public JsonDeserializer<Object> unwrappingDeserializer(NameTransformer names) {
    throw Errors.unsupported(JsonUnwrapped.class, "a value of " + schema);
  }

  /** A value is built whole, so none can be merged into. */
  @Override
  public Boolean supportsUpdate(DeserializationConfig config) {
    return false;
  }

  @Override
  public Class<?> handledType() {
    return schema.javaType();
  }

  @Override
  public LogicalType logicalType() {
    return LogicalType.POJO;
  }

  @Override
  public boolean isCachable() {
    return true;
  }
}
