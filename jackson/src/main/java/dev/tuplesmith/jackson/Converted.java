package dev.tuplesmith.jackson;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import com.fasterxml.jackson.databind.ser.std.StdDelegatingSerializer;
import com.fasterxml.jackson.databind.type.TypeFactory;
import com.fasterxml.jackson.databind.util.StdConverter;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.builtin.AdaptedCodec;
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
  /** For a JDK optional or an adapted type that the mapper lacks; null for any other. */
  static @Nullable Converted of(JavaType type, Gaps gaps) {
    TypeFactory types = gaps.config().getTypeFactory();
    Converted optional = optional(type, types);
    if (optional != null) {
      return gaps.lacks(type, Kind.ADAPTED) ? optional : null;
    }
    return gaps.fallbackFor(type) instanceof AdaptedCodec<?> adapted
        ? new Converted(
            typeOf(adapted.parts().get(0), types),
            adapted::toWire,
            wire -> adapted.fromWire(adapted.parts().get(0).accept(wire, 0)),
            JsonForm.takesNull(adapted))
        : null;
  }

  private static @Nullable Converted optional(JavaType type, TypeFactory types) {
    if (type.hasRawClass(OptionalInt.class)) {
      return optional(
          types.constructType(Integer.class),
          it -> it == null ? OptionalInt.empty() : OptionalInt.of((int) it));
    } else if (type.hasRawClass(OptionalLong.class)) {
      return optional(
          types.constructType(Long.class),
          it -> it == null ? OptionalLong.empty() : OptionalLong.of((long) it));
    } else if (type.hasRawClass(OptionalDouble.class)) {
      return optional(
          types.constructType(Double.class),
          it -> it == null ? OptionalDouble.empty() : OptionalDouble.of((double) it));
    }
    return type.hasRawClass(Optional.class)
        ? optional(type.containedTypeOrUnknown(0), Optional::ofNullable)
        : null;
  }

  private static Converted optional(JavaType held, Function<@Nullable Object, Object> make) {
    return new Converted(held, Converted::content, make, true);
  }

  /** What an optional holds, or else the value itself. */
  static @Nullable Object content(@Nullable Object value) {
    if (value instanceof OptionalInt number) {
      return number.isPresent() ? number.getAsInt() : null;
    } else if (value instanceof OptionalLong number) {
      return number.isPresent() ? number.getAsLong() : null;
    } else if (value instanceof OptionalDouble number) {
      return number.isPresent() ? number.getAsDouble() : null;
    }
    return value instanceof Optional<?> optional ? optional.orElse(null) : value;
  }

  /** For an immutable collection or map that is made by {@code copyOf}, as Guava's are. */
  static @Nullable Converted copying(JavaType type, TypeFactory types) {
    JavaType plain =
        type.isMapLikeType()
            ? types.constructMapType(LinkedHashMap.class, type.getKeyType(), type.getContentType())
            : types.constructCollectionType(ArrayList.class, type.getContentType());
    try {
      Method copyOf =
          type.getRawClass()
              .getMethod("copyOf", type.isMapLikeType() ? Map.class : Collection.class);
      return new Converted(plain, value -> value, parts -> invoke(copyOf, parts), false);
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

  JsonDeserializer<?> deserializer() {
    return new Reader(this, null);
  }

  private static final class Reader extends JsonDeserializer<Object>
      implements ContextualDeserializer {
    private final Converted converted;
    private final @Nullable JsonDeserializer<Object> reference;

    Reader(Converted converted, @Nullable JsonDeserializer<Object> reference) {
      this.converted = converted;
      this.reference = reference;
    }

    @Override
    public JsonDeserializer<?> createContextual(
        DeserializationContext context, @Nullable BeanProperty by) throws JsonMappingException {
      JavaType type = referenceTo(converted.as, context.getConfig());
      if (by != null && by.getMember() != null && converted.takesNull) {
        Object named = context.getAnnotationIntrospector().findContentDeserializer(by.getMember());
        type = type.withContentValueHandler(context.deserializerInstance(by.getMember(), named));
      }
      return new Reader(converted, context.findContextualValueDeserializer(type, by));
    }

    @Override
    public Object deserialize(JsonParser in, DeserializationContext context) throws IOException {
      Object read =
          ((AtomicReference<?>) Objects.requireNonNull(reference).deserialize(in, context)).get();
      try {
        return converted.from.apply(read);
      } catch (RuntimeException e) {
        throw Errors.misfit(in, e);
      }
    }

    @Override
    public @Nullable Object getNullValue(DeserializationContext context) {
      return converted.takesNull ? converted.from.apply(null) : null;
    }
  }
}
