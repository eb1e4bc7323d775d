package dev.tuplesmith.jackson;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import com.fasterxml.jackson.databind.ser.std.StdDelegatingSerializer;
import com.fasterxml.jackson.databind.type.TypeFactory;
import com.fasterxml.jackson.databind.util.ClassUtil;
import com.fasterxml.jackson.databind.util.StdConverter;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.builtin.AdaptedCodec;
import dev.tuplesmith.internal.codec.builtin.BuiltIns;
import dev.tuplesmith.internal.json.JsonForm;
import dev.tuplesmith.internal.type.Kind;
import java.io.IOException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A type that the mapper lacks, as another that it has.
 *
 * @param as the other type
 * @param takesNull whether null stands for a value, as it does for an empty {@code Optional}
 */
record Converted(
    JavaType as,
    Function<Object, @Nullable Object> to,
    Function<@Nullable Object, Object> from,
    boolean takesNull) {
  /** For an optional, an adapted type or an immutable collection that the mapper lacks. */
  static @Nullable Converted of(JavaType type, Gaps gaps) {
    TypeFactory types = gaps.config.getTypeFactory();
    if (type.isContainerType()) {
      Converted copied = gaps.config instanceof SerializationConfig ? null : copying(type, types);
      return copied != null && gaps.lacksContainer(type) ? copied : null;
    } else if (type.hasRawClass(Optional.class)) {
      JavaType held = type.containedTypeOrUnknown(0);
      return gaps.lacks(type, Kind.ADAPTED)
          ? new Converted(held, Converted::content, Optional::ofNullable, true)
          : null;
    }
    return gaps.fallbackFor(type) instanceof AdaptedCodec<?> adapted
        ? new Converted(
            typeOf(adapted.parts().get(0), types),
            adapted::toWire,
            wire -> adapted.fromWire(adapted.parts().get(0).accept(wire, 0)),
            JsonForm.takesNull(adapted))
        : null;
  }

  /** What an optional holds, or else the value itself. */
  static @Nullable Object content(@Nullable Object value) {
    if (value instanceof OptionalInt
        || value instanceof OptionalLong
        || value instanceof OptionalDouble) {
      return ((AdaptedCodec<?>) BuiltIns.of(value.getClass())).toWire(value);
    }
    return value instanceof Optional<?> optional ? optional.orElse(null) : value;
  }

  /** For an immutable collection or map that is made by {@code copyOf}, as Guava's are. */
  private static @Nullable Converted copying(JavaType type, TypeFactory types) {
    JavaType plain =
        type.isMapLikeType()
            ? types.constructMapType(LinkedHashMap.class, type.getKeyType(), type.getContentType())
            : types.constructCollectionType(ArrayList.class, type.getContentType());
    try {
      Method copyOf =
          type.getRawClass()
              .getMethod("copyOf", type.isMapLikeType() ? Map.class : Collection.class);
      return ClassUtil.isJDKClass(type.getRawClass())
          ? null
          : new Converted(plain, value -> value, parts -> invoke(copyOf, parts), false);
    } catch (NoSuchMethodException none) {
      return null;
    }
  }

  private static Object invoke(Method factory, @Nullable Object parts) {
    try {
      return factory.invoke(null, parts);
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(factory + " failed", e);
    }
  }

  private static JavaType typeOf(Codec<?> codec, TypeFactory types) {
    if (codec.kind() == Kind.NULLABLE) {
      return typeOf(codec.parts().get(0), types);
    }
    Class<?> raw = codec.javaType();
    return codec.kind() != Kind.STRUCT
            && !codec.parts().isEmpty()
            && raw.getTypeParameters().length == codec.parts().size()
        ? types.constructParametricType(
            raw, codec.parts().stream().map(part -> typeOf(part, types)).toArray(JavaType[]::new))
        : types.constructType(raw);
  }

  /** Jackson applies type ids, null and a property's annotations to what a reference holds. */
  static JavaType referenceTo(JavaType type, MapperConfig<?> config) {
    return config.getTypeFactory().constructParametricType(AtomicReference.class, type);
  }

  JsonSerializer<?> serializer(MapperConfig<?> config) {
    return new StdDelegatingSerializer(
        new StdConverter<Object, AtomicReference<@Nullable Object>>() {
          @Override
          public AtomicReference<@Nullable Object> convert(Object value) {
            return new AtomicReference<>(to.apply(value));
          }

          @Override
          public JavaType getOutputType(TypeFactory types) {
            return referenceTo(as, config);
          }
        });
  }

  /** Jackson gives it its {@code reference} before it uses it. */
  final class Reader extends JsonDeserializer<Object> implements ContextualDeserializer {
    private final @Nullable JsonDeserializer<Object> reference;

    Reader(@Nullable JsonDeserializer<Object> reference) {
      this.reference = reference;
    }

    @Override
    public JsonDeserializer<?> createContextual(
        DeserializationContext context, @Nullable BeanProperty by) throws JsonMappingException {
      JavaType type = referenceTo(as, context.getConfig());
      if (by != null && by.getMember() != null && takesNull) {
        Object named = context.getAnnotationIntrospector().findContentDeserializer(by.getMember());
        type = type.withContentValueHandler(context.deserializerInstance(by.getMember(), named));
      }
      return new Reader(context.findContextualValueDeserializer(type, by));
    }

    @Override
    public Object deserialize(JsonParser in, DeserializationContext context) throws IOException {
      Object read =
          ((AtomicReference<?>) Objects.requireNonNull(reference).deserialize(in, context)).get();
      try {
        return from.apply(read);
      } catch (RuntimeException e) {
        throw Errors.misfit(in, e);
      }
    }

    @Override
    public @Nullable Object getNullValue(DeserializationContext context) {
      return takesNull ? from.apply(null) : null;
    }
  }
}
