package dev.tuplesmith.jackson;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.KeyDeserializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import com.fasterxml.jackson.databind.deser.std.DelegatingDeserializer;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import com.fasterxml.jackson.databind.ser.ContainerSerializer;
import com.fasterxml.jackson.databind.ser.ContextualSerializer;
import com.fasterxml.jackson.databind.ser.impl.FailingSerializer;
import com.fasterxml.jackson.databind.ser.std.MapSerializer;
import com.fasterxml.jackson.databind.type.MapType;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.json.Form;
import dev.tuplesmith.internal.json.JsonForm;
import dev.tuplesmith.internal.json.tree.JsonMisfit;
import dev.tuplesmith.internal.json.tree.JsonSource;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A map as an array of {@code [key, value]}, for keys that cannot be names. */
@SuppressWarnings("serial")
final class Pairs {
  private Pairs() {}

  /** The form of keys that the mapper lacks, if they can be names. */
  static @Nullable Form names(JavaType key, Gaps gaps) {
    Codec<?> codec = gaps.types.codecOf(key.getRawClass());
    Form form = codec == null || JsonForm.takesNull(codec) ? null : new JsonForm().of(codec);
    return form != null && form.hasNames() ? form : null;
  }

  static @Nullable KeyDeserializer keyReader(JavaType key, Gaps gaps) {
    if (!gaps.lacksKey(key)) {
      return null;
    }
    Form names = names(key, gaps);
    return new KeyDeserializer() {
      @Override
      public @Nullable Object deserializeKey(String name, DeserializationContext context)
          throws IOException {
        try {
          if (names == null) {
            throw JsonMisfit.of("expected an array of pairs, since such a key is no name");
          }
          return names.readName(name, JsonSource.STRICT);
        } catch (RuntimeException e) {
          throw Errors.misfit(context.getParser(), e);
        }
      }
    };
  }

  static final class Writer extends ContainerSerializer<Map<?, ?>> implements ContextualSerializer {
    private final MapType type;
    private final MapSerializer object;
    private final boolean always;

    Writer(MapType type, MapSerializer object, boolean always) {
      super(type);
      this.type = type;
      this.object = object;
      this.always = always;
    }

    @Override
    public JsonSerializer<?> createContextual(
        SerializerProvider provider, @Nullable BeanProperty by) throws JsonMappingException {
      JsonSerializer<?> jacksons = object.createContextual(provider, by);
      // An annotation may name a serializer for the keys or the values, which pairs would pass by.
      return by != null
              && (by.getAnnotation(JsonSerialize.class) != null
                  || by.getAnnotation(JsonDeserialize.class) != null)
          ? jacksons
          : new Writer(type, (MapSerializer) jacksons, always);
    }

    @Override
    public void serialize(Map<?, ?> map, JsonGenerator out, SerializerProvider provider)
        throws IOException {
      if (!always
          && !(provider.findNullKeySerializer(type.getKeyType(), null) instanceof FailingSerializer
              && map.keySet().stream().anyMatch(Objects::isNull))) {
        object.serialize(map, out, provider);
        return;
      }
      JsonSerializer<Object> keys =
          provider.findValueSerializer(
              Converted.referenceTo(type.getKeyType(), provider.getConfig()), null);
      JsonSerializer<Object> values =
          provider.findValueSerializer(
              Converted.referenceTo(type.getContentType(), provider.getConfig()), null);
      out.writeStartArray();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        out.writeStartArray();
        keys.serialize(new AtomicReference<>(entry.getKey()), out, provider);
        values.serialize(new AtomicReference<>(entry.getValue()), out, provider);
        out.writeEndArray();
      }
      out.writeEndArray();
    }

    @Override
    public void serializeWithType(
        Map<?, ?> map, JsonGenerator out, SerializerProvider provider, TypeSerializer ids)
        throws IOException {
      object.serializeWithType(map, out, provider, ids);
    }

    @Override
    public JavaType getContentType() {
      return object.getContentType();
    }

    @Override
    public JsonSerializer<?> getContentSerializer() {
      return object.getContentSerializer();
    }

    @Override
    public boolean hasSingleElement(Map<?, ?> map) {
      return map.size() == 1;
    }

    @Override
    public boolean isEmpty(SerializerProvider provider, Map<?, ?> map) {
      return object.isEmpty(provider, map);
    }

    @Override
    protected ContainerSerializer<?> _withValueTypeSerializer(TypeSerializer ids) {
      return object.withValueTypeSerializer(ids);
    }
  }

  static final class Reader extends DelegatingDeserializer {
    private final MapType type;

    Reader(MapType type, JsonDeserializer<?> object) {
      super(object);
      this.type = type;
    }

    @Override
    protected JsonDeserializer<?> newDelegatingInstance(JsonDeserializer<?> object) {
      return new Reader(type, object);
    }

    @Override
    @SuppressWarnings("unchecked") // It was made for these keys and values.
    public Object deserialize(JsonParser in, DeserializationContext context) throws IOException {
      if (!in.isExpectedStartArrayToken()
          || context.hasSomeOfFeatures(
              DeserializationFeature.UNWRAP_SINGLE_VALUE_ARRAYS.getMask()
                  | DeserializationFeature.ACCEPT_EMPTY_ARRAY_AS_NULL_OBJECT.getMask())) {
        return super.deserialize(in, context);
      }
      Map<@Nullable Object, @Nullable Object> map =
          (Map<@Nullable Object, @Nullable Object>) getEmptyValue(context);
      for (int i = 0; in.nextToken() != JsonToken.END_ARRAY; i++) {
        try {
          require(in.isExpectedStartArrayToken(), in);
          map.put(next(type.getKeyType(), in, context), next(type.getContentType(), in, context));
          require(in.nextToken() == JsonToken.END_ARRAY && map.size() > i, in);
        } catch (JsonMappingException | RuntimeException e) {
          throw JsonMappingException.wrapWithPath(e, map, i);
        }
      }
      return map;
    }

    private static @Nullable Object next(
        JavaType part, JsonParser in, DeserializationContext context) throws IOException {
      require(in.nextToken() != JsonToken.END_ARRAY, in);
      JsonDeserializer<Object> reader = context.findRootValueDeserializer(part);
      return in.hasToken(JsonToken.VALUE_NULL)
          ? reader.getNullValue(context)
          : reader.deserialize(in, context);
    }

    private static void require(boolean isPair, JsonParser in) throws JsonMappingException {
      if (!isPair) {
        throw Errors.misfit(in, JsonMisfit.of("expected an array of a new key and its value"));
      }
    }
  }
}
