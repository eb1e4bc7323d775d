package dev.tuplesmith.jackson;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import com.fasterxml.jackson.databind.deser.DefaultDeserializationContext;
import com.fasterxml.jackson.databind.deser.ResolvableDeserializer;
import com.fasterxml.jackson.databind.deser.std.StdDeserializer;
import com.fasterxml.jackson.databind.util.NameTransformer;
import dev.tuplesmith.internal.codec.StructCodec;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Leads into a schema, where one of Jackson's deserializers does the work. */
@SuppressWarnings({"serial", "NullAway.Init"}) // Jackson resolves a deserializer before it uses it.
final class SchemaDeserializer extends StdDeserializer<Object>
    implements ResolvableDeserializer, ContextualDeserializer {
  private final StructCodec<?> schema;
  private final ObjectMapper owner;
  private Reading inside;
  private @Nullable BeanProperty holder;
  private @Nullable NameTransformer unwrapping;

  /** Found on first use, when Jackson holds no lock. */
  private volatile @Nullable JsonDeserializer<Object> delegate;

  private volatile @Nullable Flat flat;

  SchemaDeserializer(JavaType type, StructCodec<?> schema, ObjectMapper owner) {
    super(type);
    this.schema = schema;
    this.owner = owner;
  }

  @Override
  public void resolve(DeserializationContext outer) {
    inside = new Reading(schema, owner, (DefaultDeserializationContext) outer);
  }

  private SchemaDeserializer with(@Nullable BeanProperty by, @Nullable NameTransformer names) {
    SchemaDeserializer copy = new SchemaDeserializer(_valueType, schema, owner);
    copy.inside = inside;
    copy.holder = by;
    copy.unwrapping = names;
    return copy;
  }

  @Override
  public JsonDeserializer<?> createContextual(
      DeserializationContext outer, @Nullable BeanProperty by) {
    return by == null ? this : with(by, unwrapping);
  }

  @Override
  public JsonDeserializer<Object> unwrappingDeserializer(NameTransformer names) {
    return with(holder, names);
  }

  @Override
  public Object deserialize(JsonParser in, DeserializationContext outer) throws IOException {
    return deserialize(in, outer, null);
  }

  @Override
  public Object deserialize(JsonParser source, DeserializationContext outer, @Nullable Object into)
      throws IOException {
    JsonDeserializer<Object> reader = delegate;
    if (reader == null) {
      reader = inside.enter(outer, source).findContextualValueDeserializer(_valueType, holder);
      if (unwrapping != null) {
        reader = reader.unwrappingDeserializer(unwrapping);
      } else if (holder == null && inside.gaps.isFlat) {
        flat = Flat.of(reader);
      }
      delegate = reader;
    }
    try {
      if (flat != null && into == null && flat.suits(outer)) {
        return flat.deserialize(source, outer);
      }
      JsonParser in = new UniqueNames(source);
      DeserializationContext inner = inside.enter(outer, in);
      Object value =
          into == null ? reader.deserialize(in, inner) : reader.deserialize(in, inner, into);
      inner.checkUnresolvedObjectId();
      return value;
    } catch (JsonProcessingException | RuntimeException e) {
      if (inside.gaps.types.holdsSecrets()) {
        MapperConfig<?> config = inside.enter(outer, source).getConfig();
        throw Errors.discreet(schema, e, config, source.currentLocation());
      }
      throw e;
    }
  }

  @Override
  public Boolean supportsUpdate(DeserializationConfig config) {
    return !_valueType.isInterface() && !_valueType.isRecordType();
  }

  @Override
  public boolean isCachable() {
    return true;
  }
}
