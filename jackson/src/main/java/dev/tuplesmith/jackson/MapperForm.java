package dev.tuplesmith.jackson;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.AnnotationIntrospector;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.deser.impl.TypeWrappedDeserializer;
import com.fasterxml.jackson.databind.deser.std.StdDelegatingDeserializer;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.jsontype.TypeDeserializer;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import com.fasterxml.jackson.databind.ser.impl.TypeWrappedSerializer;
import com.fasterxml.jackson.databind.ser.std.StdDelegatingSerializer;
import com.fasterxml.jackson.databind.type.MapLikeType;
import com.fasterxml.jackson.databind.util.Converter;
import dev.tuplesmith.internal.json.Form;
import dev.tuplesmith.internal.json.tree.JsonMisfit;
import dev.tuplesmith.internal.json.tree.JsonSource;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A value that the mapper writes and reads in its own way, and by its own rules. */
final class MapperForm implements Form {
  private final JavaType type;
  private final @Nullable BeanProperty property;

  // Found on first use. A race only repeats the work.
  private final Map<Class<?>, JsonSerializer<Object>> serializers = new ConcurrentHashMap<>();
  private volatile @Nullable JsonDeserializer<?> deserializer;

  /** The property is that of an accessor whose annotations apply. */
  MapperForm(JavaType type, @Nullable BeanProperty property) {
    this.type = type;
    this.property = property;
  }

  @Override
  public @Nullable Object write(@Nullable Object value) {
    return value == null ? null : (Trees.Deferred) (out, provider) -> write(value, out, provider);
  }

  private void write(Object value, JsonGenerator out, SerializerProvider provider)
      throws IOException {
    JsonSerializer<Object> serializer = serializers.get(value.getClass());
    if (serializer == null) {
      serializer = findSerializer(value.getClass(), provider);
      serializers.put(value.getClass(), serializer);
    }
    serializer.serialize(value, out, provider);
  }

  @SuppressWarnings("unchecked") // It is the serializer of this value.
  private JsonSerializer<Object> findSerializer(Class<?> actual, SerializerProvider provider)
      throws JsonMappingException {
    if (property != null) {
      AnnotatedMember member = property.getMember();
      AnnotationIntrospector annotations = provider.getAnnotationIntrospector();
      JsonSerializer<?> named =
          provider.serializerInstance(member, annotations.findSerializer(member));
      Converter<Object, Object> converter =
          provider.converterInstance(member, annotations.findSerializationConverter(member));
      if (converter != null) {
        JavaType converted = converter.getOutputType(provider.getTypeFactory());
        named = new StdDelegatingSerializer(converter, converted, named);
      }
      if (named != null) {
        return (JsonSerializer<Object>) provider.handlePrimaryContextualization(named, property);
      }
    }
    JavaType exact = type.isPrimitive() ? type : provider.constructSpecializedType(type, actual);
    JsonSerializer<Object> plain = provider.findPrimaryPropertySerializer(exact, property);
    TypeSerializer types = provider.findTypeSerializer(type);
    return types == null ? plain : new TypeWrappedSerializer(types.forProperty(property), plain);
  }

  @Override
  public @Nullable Object read(@Nullable Object json, JsonSource source) {
    if (json == null) {
      throw JsonMisfit.expected("a value", null);
    }
    Reading reading = (Reading) source;
    try (JsonParser in = reading.parserOf(json)) {
      JsonDeserializer<?> known = deserializer;
      if (known == null) {
        known = findDeserializer(reading.context());
        deserializer = known;
      }
      return known.deserialize(in, reading.context());
    } catch (IOException e) {
      throw JsonMisfit.from(e);
    }
  }

  private JsonDeserializer<?> findDeserializer(DeserializationContext context)
      throws JsonMappingException {
    JavaType wanted = type;
    if (property != null) {
      AnnotatedMember member = property.getMember();
      AnnotationIntrospector annotations = context.getAnnotationIntrospector();
      wanted = annotations.refineDeserializationType(context.getConfig(), member, type);
      JsonDeserializer<?> named =
          context.deserializerInstance(member, annotations.findDeserializer(member));
      Converter<Object, Object> converter =
          context.converterInstance(member, annotations.findDeserializationConverter(member));
      if (converter != null) {
        JavaType converted = converter.getInputType(context.getTypeFactory());
        named = new StdDelegatingDeserializer<>(converter, converted, named);
      }
      if (named != null) {
        return context.handlePrimaryContextualization(named, property, wanted);
      }
      wanted = withPartHandlers(wanted, member, context);
    }
    JsonDeserializer<Object> plain = context.findContextualValueDeserializer(wanted, property);
    TypeDeserializer types = context.getFactory().findTypeDeserializer(context.getConfig(), wanted);
    return types == null ? plain : new TypeWrappedDeserializer(types.forProperty(property), plain);
  }

  /** Jackson's containers find {@code contentUsing} and {@code keyUsing} in their type. */
  private static JavaType withPartHandlers(
      JavaType type, AnnotatedMember member, DeserializationContext context)
      throws JsonMappingException {
    AnnotationIntrospector annotations = context.getAnnotationIntrospector();
    Object content =
        context.deserializerInstance(member, annotations.findContentDeserializer(member));
    Object key = context.keyDeserializerInstance(member, annotations.findKeyDeserializer(member));
    JavaType handled =
        content != null && type.hasContentType() ? type.withContentValueHandler(content) : type;
    return key != null && handled instanceof MapLikeType map
        ? map.withKeyValueHandler(key)
        : handled;
  }
}
