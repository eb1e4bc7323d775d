package dev.tuplesmith.jackson;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.jsonFormatVisitors.JsonFormatVisitorWrapper;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import com.fasterxml.jackson.databind.ser.ContextualSerializer;
import com.fasterxml.jackson.databind.util.NameTransformer;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Leads into a schema, where one of Jackson's serializers does the work. */
final class SchemaSerializer extends JsonSerializer<Object> implements ContextualSerializer {
  private final JavaType type;
  private final Inside inside;
  private final @Nullable BeanProperty holder;
  private final @Nullable NameTransformer unwrapping;
  private volatile @Nullable JsonSerializer<Object> delegate;

  SchemaSerializer(JavaType type, Inside inside) {
    this(type, inside, null, null);
  }

  private SchemaSerializer(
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
  public JsonSerializer<?> createContextual(
      SerializerProvider provider, @Nullable BeanProperty by) {
    return by == null ? this : new SchemaSerializer(type, inside, by, unwrapping);
  }

  @Override
  public JsonSerializer<Object> unwrappingSerializer(NameTransformer names) {
    return new SchemaSerializer(type, inside, holder, names);
  }

  @Override
  public boolean isUnwrappingSerializer() {
    return unwrapping != null;
  }

  @Override
  public void serialize(Object value, JsonGenerator out, SerializerProvider outer)
      throws IOException {
    serializeWithType(value, out, outer, null);
  }

  @Override
  public void serializeWithType(
      Object value, JsonGenerator out, SerializerProvider outer, @Nullable TypeSerializer ids)
      throws IOException {
    SerializerProvider inner = inside.enter(outer);
    JsonSerializer<Object> serializer = delegate(inner);
    try {
      if (ids == null) {
        serializer.serialize(value, out, inner);
      } else {
        serializer.serializeWithType(value, out, inner, ids);
      }
    } catch (JsonProcessingException | RuntimeException e) {
      if (inside.holdsSecrets()) {
        throw Errors.discreet(inside.schema(), e, inner.getConfig(), null);
      }
      throw e;
    }
  }

  @Override
  public void acceptJsonFormatVisitor(JsonFormatVisitorWrapper visitor, JavaType as)
      throws JsonMappingException {
    delegate(inside.enter(visitor.getProvider())).acceptJsonFormatVisitor(visitor, as);
  }

  private JsonSerializer<Object> delegate(SerializerProvider inner) throws JsonMappingException {
    JsonSerializer<Object> known = delegate;
    if (known == null) {
      known = inner.findPrimaryPropertySerializer(type, holder);
      known = unwrapping == null ? known : known.unwrappingSerializer(unwrapping);
      delegate = known;
    }
    return known;
  }
}
