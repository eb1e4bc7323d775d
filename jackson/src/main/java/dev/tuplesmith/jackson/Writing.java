package dev.tuplesmith.jackson;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.type.WritableTypeId;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyName;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.cfg.DefaultCacheProvider;
import com.fasterxml.jackson.databind.deser.DefaultDeserializationContext;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import com.fasterxml.jackson.databind.ser.BeanPropertyWriter;
import com.fasterxml.jackson.databind.ser.BeanSerializer;
import com.fasterxml.jackson.databind.ser.BeanSerializerModifier;
import com.fasterxml.jackson.databind.ser.DefaultSerializerProvider;
import com.fasterxml.jackson.databind.ser.SerializerFactory;
import com.fasterxml.jackson.databind.ser.impl.UnknownSerializer;
import com.fasterxml.jackson.databind.ser.std.MapSerializer;
import com.fasterxml.jackson.databind.type.MapType;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.json.Form;
import java.io.IOException;
import java.util.List;

/** The user's mapper as it writes inside one schema, as {@link Reading} is for the other way. */
@SuppressWarnings("serial")
final class Writing extends BeanSerializerModifier {
  final Gaps gaps;
  private final SchemaIntrospector introspector;
  private final DefaultSerializerProvider blueprint;
  private final SerializerFactory factory;

  Writing(StructCodec<?> schema, ObjectMapper owner, DefaultSerializerProvider outer) {
    SerializerFactory mappers = Protected.factory(outer);
    DefaultSerializerProvider plain = outer.createInstance(outer.getConfig(), mappers);
    // A provider cannot tell what its mapper reads.
    DeserializationContext reader =
        ((DefaultDeserializationContext) owner.getDeserializationContext())
            .createDummyInstance(owner.getDeserializationConfig());
    gaps = new Gaps(schema, outer.getConfig(), plain, reader);
    introspector = new SchemaIntrospector(gaps);
    blueprint = plain.withCaches(DefaultCacheProvider.defaultInstance());
    factory = mappers.withSerializerModifier(this);
  }

  SerializerProvider enter(SerializerProvider outer) {
    return blueprint.createInstance(introspector.addedTo(outer.getConfig()), factory);
  }

  @Override
  public JsonSerializer<?> modifySerializer(
      SerializationConfig config, BeanDescription bean, JsonSerializer<?> serializer) {
    StructCodec<?> struct = gaps.types.structOf(bean.getBeanClass());
    JsonSerializer<?> found =
        serializer instanceof UnknownSerializer && struct != null && struct.fields().isEmpty()
            ? BeanSerializer.createDummy(bean.getType(), null)
            : serializer;
    return struct != null && Types.isGenerated(struct) && found instanceof BeanSerializer fields
        ? new Implementation(fields, struct.javaType())
        : found;
  }

  @Override
  public JsonSerializer<?> modifyMapSerializer(
      SerializationConfig config, MapType type, BeanDescription bean, JsonSerializer<?> found) {
    JavaType key = type.getKeyType();
    return found instanceof MapSerializer object
        ? new Pairs.Writer(type, object, gaps.lacksKey(key) && Pairs.names(key, gaps) == null)
        : found;
  }

  @Override
  public JsonSerializer<?> modifyKeySerializer(
      SerializationConfig config, JavaType type, BeanDescription bean, JsonSerializer<?> found) {
    Form names = gaps.lacksKey(type) ? Pairs.names(type, gaps) : null;
    return names == null
        ? found
        : new JsonSerializer<>() {
          @Override
          public void serialize(Object key, JsonGenerator out, SerializerProvider provider)
              throws IOException {
            out.writeFieldName(names.writeName(key));
          }
        };
  }

  /** An empty optional is written as null, so it is left out where null is. */
  @Override
  public List<BeanPropertyWriter> changeProperties(
      SerializationConfig config, BeanDescription bean, List<BeanPropertyWriter> properties) {
    properties.replaceAll(
        each -> {
          Converted converted =
              each.willSuppressNulls() ? Converted.of(each.getType(), gaps) : null;
          return converted == null || !converted.takesNull() || each.isUnwrapping()
              ? each
              : new Present(each, each.getFullName(), converted);
        });
    return properties;
  }

  private static final class Present extends BeanPropertyWriter {
    private final Converted optional;

    Present(BeanPropertyWriter property, PropertyName name, Converted optional) {
      super(property, name);
      this.optional = optional;
    }

    @Override
    protected BeanPropertyWriter _new(PropertyName name) {
      return new Present(this, name, optional);
    }

    @Override
    public void serializeAsField(Object bean, JsonGenerator out, SerializerProvider provider)
        throws Exception {
      Object value = get(bean);
      if (value != null && optional.to().apply(value) != null) {
        super.serializeAsField(bean, out, provider);
      }
    }
  }

  /** Has its schema's type id, since a reader does not know the class that implements it. */
  private static final class Implementation extends BeanSerializer {
    private final Class<?> schema;

    Implementation(BeanSerializer fields, Class<?> schema) {
      super(fields);
      this.schema = schema;
    }

    @Override
    public void serializeWithType(
        Object value, JsonGenerator out, SerializerProvider provider, TypeSerializer ids)
        throws IOException {
      WritableTypeId id = ids.typeId(value, JsonToken.START_OBJECT);
      id.id =
          ids.getTypeIdResolver() == null
              ? null
              : ids.getTypeIdResolver().idFromValueAndType(null, schema);
      ids.writeTypePrefix(out, id);
      if (_propertyFilterId == null) {
        serializeFields(value, out, provider);
      } else {
        serializeFieldsFiltered(value, out, provider);
      }
      ids.writeTypeSuffix(out, id);
    }
  }
}
