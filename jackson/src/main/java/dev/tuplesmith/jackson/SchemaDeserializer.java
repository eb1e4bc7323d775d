package dev.tuplesmith.jackson;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import com.fasterxml.jackson.databind.jsontype.TypeDeserializer;
import com.fasterxml.jackson.databind.type.LogicalType;
import com.fasterxml.jackson.databind.util.NameTransformer;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Leads into a schema, where one of Jackson's deserializers does the work. */
final class SchemaDeserializer extends JsonDeserializer<Object> implements ContextualDeserializer {
  private final JavaType type;
  private final Inside inside;
  private final @Nullable BeanProperty holder;
  private final @Nullable NameTransformer unwrapping;
  private volatile @Nullable JsonDeserializer<Object> delegate;

  SchemaDeserializer(JavaType type, Inside inside) {
    this(type, inside, null, null);
  }

  private SchemaDeserializer(
      JavaType type,
      Inside inside,
      @Nullable BeanProperty holder,
      @Nullable NameTransformer unwrapping) {
    this.type = type;
    this.inside = inside;
    this.holder = holder;
    this.unwrapping = unwrapping;
  }

  @Override
  public JsonDeserializer<?> createContextual(
      DeserializationContext context, @Nullable BeanProperty by) {
    return by == null ? this : new SchemaDeserializer(type, inside, by, unwrapping);
  }

  @Override
  public JsonDeserializer<Object> unwrappingDeserializer(NameTransformer names) {
    return new SchemaDeserializer(type, inside, holder, names);
  }

  @Override
  public Object deserialize(JsonParser in, DeserializationContext outer) throws IOException {
    return deserialize(in, outer, null);
  }

  @Override
  public Object deserialize(JsonParser source, DeserializationContext outer, @Nullable Object into)
      throws IOException {
    JsonParser in = new UniqueNames(source);
    DeserializationContext inner = inside.enter(outer, in);
    JsonDeserializer<Object> reader = delegate(inner);
    try {
      Object value =
          into == null ? reader.deserialize(in, inner) : reader.deserialize(in, inner, into);
      inner.checkUnresolvedObjectId();
      return value;
    } catch (JsonProcessingException | RuntimeException e) {
      if (inside.holdsSecrets()) {
        throw Errors.discreet(inside.schema(), e, inner.getConfig(), in.currentLocation());
      }
      throw e;
    }
  }

  @Override
  public Object deserializeWithType(
      JsonParser in, DeserializationContext outer, TypeDeserializer ids) throws IOException {
    return ids.deserializeTypedFromAny(in, outer);
  }

  private JsonDeserializer<Object> delegate(DeserializationContext inner)
      throws JsonMappingException {
    JsonDeserializer<Object> known = delegate;
    if (known == null) {
      known = inner.findContextualValueDeserializer(type, holder);
      known = unwrapping == null ? known : known.unwrappingDeserializer(unwrapping);
      delegate = known;
    }
    return known;
  }

  @Override
  public Boolean supportsUpdate(DeserializationConfig config) {
    return !type.isInterface() && !type.isRecordType();
  }

  @Override
  public Class<?> handledType() {
    return type.getRawClass();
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
