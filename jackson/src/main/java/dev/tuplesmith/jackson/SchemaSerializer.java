package dev.tuplesmith.jackson;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.jsonFormatVisitors.JsonFormatVisitorWrapper;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import com.fasterxml.jackson.databind.ser.ContextualSerializer;
import com.fasterxml.jackson.databind.ser.DefaultSerializerProvider;
import com.fasterxml.jackson.databind.ser.ResolvableSerializer;
import com.fasterxml.jackson.databind.util.NameTransformer;
import dev.tuplesmith.internal.codec.StructCodec;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Leads into a schema, where one of Jackson's serializers does the work. */
@SuppressWarnings("NullAway.Init") // Jackson resolves a serializer before it uses it.
final class SchemaSerializer extends JsonSerializer<Object>
    implements ResolvableSerializer, ContextualSerializer {
  private final JavaType type;
  private final StructCodec<?> schema;
  private final ObjectMapper owner;
  private Writing inside;
  private @Nullable BeanProperty holder;
  private @Nullable NameTransformer unwrapping;

  /** Found on first use, when Jackson holds no lock. */
  private volatile @Nullable JsonSerializer<Object> delegate;

  SchemaSerializer(JavaType type, StructCodec<?> schema, ObjectMapper owner) {
    this.type = type;
    this.schema = schema;
    this.owner = owner;
  }

  @Override
  public void resolve(SerializerProvider outer) {
    inside = new Writing(schema, owner, (DefaultSerializerProvider) outer);
  }

  private SchemaSerializer with(@Nullable BeanProperty by, @Nullable NameTransformer names) {
    SchemaSerializer copy = new SchemaSerializer(type, schema, owner);
    copy.inside = inside;
    copy.holder = by;
    copy.unwrapping = names;
    return copy;
  }

  @Override
  public JsonSerializer<?> createContextual(SerializerProvider outer, @Nullable BeanProperty by) {
    return by == null ? this : with(by, unwrapping);
  }

  @Override
  public JsonSerializer<Object> unwrappingSerializer(NameTransformer names) {
    return with(holder, names);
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
    JsonSerializer<Object> serializer = delegate(outer);
    SerializerProvider inner = inside.gaps.isFlat ? outer : inside.enter(outer);
    try {
      if (ids == null) {
        serializer.serialize(value, out, inner);
      } else {
        serializer.serializeWithType(value, out, inner, ids);
      }
    } catch (JsonProcessingException | RuntimeException e) {
      if (inside.gaps.types.holdsSecrets()) {
        throw Errors.discreet(schema, e, inside.enter(outer).getConfig(), null);
      }
      throw e;
    }
  }

  @Override
  public void acceptJsonFormatVisitor(JsonFormatVisitorWrapper visitor, JavaType as)
      throws JsonMappingException {
    delegate(visitor.getProvider()).acceptJsonFormatVisitor(visitor, as);
  }

  private JsonSerializer<Object> delegate(SerializerProvider outer) throws JsonMappingException {
    JsonSerializer<Object> known = delegate;
    if (known == null) {
      known = inside.enter(outer).findPrimaryPropertySerializer(type, holder);
      known = unwrapping == null ? known : known.unwrappingSerializer(unwrapping);
      delegate = known;
    }
    return known;
  }
}
