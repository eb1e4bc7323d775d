package dev.tuplesmith.jackson;

import com.fasterxml.jackson.annotation.JacksonAnnotation;
import com.fasterxml.jackson.annotation.JacksonAnnotationsInside;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.deser.AbstractDeserializer;
import com.fasterxml.jackson.databind.deser.BeanDeserializerBase;
import com.fasterxml.jackson.databind.deser.ValueInstantiator;
import com.fasterxml.jackson.databind.deser.impl.UnsupportedTypeDeserializer;
import com.fasterxml.jackson.databind.ser.impl.UnknownSerializer;
import com.fasterxml.jackson.databind.ser.impl.UnsupportedTypeSerializer;
import com.fasterxml.jackson.databind.ser.std.BeanSerializerBase;
import com.fasterxml.jackson.databind.ser.std.StdKeySerializers;
import com.fasterxml.jackson.databind.util.ClassUtil;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.type.Kind;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.time.ZoneId;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds out what the mapper cannot do by itself, by asking it. */
final class Gaps {
  private static final SerializationConfig STOCK = new ObjectMapper().getSerializationConfig();

  final Types types;

  /** The settings of the direction at hand. */
  final MapperConfig<?> config;

  /** Whether the schema holds only scalars, for which Jackson looks nothing up as it works. */
  final boolean isFlat;

  private final SerializationConfig writing;
  private final @Nullable SerializerProvider writer;
  private final DeserializationContext reader;

  /** Takes the mapper as it is outside a schema. The writer is null for the side that reads. */
  Gaps(
      StructCodec<?> schema,
      SerializationConfig writing,
      @Nullable SerializerProvider writer,
      DeserializationContext reader) {
    this.writing = writing;
    this.writer = writer;
    this.reader = reader;
    config = writer == null ? reader.getConfig() : writing;
    types = new Types(schema, config);
    JavaType type = config.constructType(schema.javaType());
    isFlat =
        schema.parts().stream().map(Codec::present).allMatch(Gaps::isScalar)
            && !isAnnotated(type)
            && (Types.isGenerated(schema)
                || (type.isRecordType()
                    && Types.propertiesOf(type, config).size() == schema.fields().size()));
  }

  /** The serializer of a zone depends on its class. */
  private static boolean isScalar(Codec<?> type) {
    return type.kind() == Kind.ENUM
        || (type.kind() == Kind.SCALAR && type.javaType() != ZoneId.class);
  }

  /** The codec whose form stands in for the mapper's, for a type that is not a struct. */
  @Nullable Codec<?> fallbackFor(JavaType type) {
    Codec<?> codec = types.codecOf(type.getRawClass());
    return codec == null || codec.kind() == Kind.STRUCT || !lacks(type, codec.kind())
        ? null
        : codec;
  }

  /** Whether the mapper has no way to write the type that it could also read. */
  boolean lacks(JavaType type, Kind kind) {
    if (isAnnotated(type) || (kind == Kind.SEALED && config.getDefaultTyper(type) != null)) {
      return false;
    }
    Object found = ask(() -> writer == null ? null : writer.findValueSerializer(type));
    if (found instanceof UnsupportedTypeSerializer || found instanceof UnknownSerializer) {
      return kind != Kind.SEALED || !reads(type, kind);
    }
    return (found == null || found instanceof BeanSerializerBase) && !reads(type, kind);
  }

  private boolean reads(JavaType type, Kind kind) {
    JsonDeserializer<?> found = ask(() -> reader.findNonContextualValueDeserializer(type));
    if (found instanceof BeanDeserializerBase bean) {
      // The getters of generated code and of the JDK's classes are not meant as their JSON.
      return kind != Kind.THRIFT
          && kind != Kind.MESSAGE
          && !ClassUtil.isJDKClass(bean.handledType())
          && bean.getPropertyCount() > 0
          && makesObjects(bean.getValueInstantiator());
    }
    return found != null
        && !(found instanceof AbstractDeserializer || found instanceof UnsupportedTypeDeserializer);
  }

  static boolean makesObjects(ValueInstantiator maker) {
    return maker.canCreateUsingDefault()
        || maker.canCreateFromObjectWith()
        || maker.canCreateUsingDelegate();
  }

  boolean lacksKey(JavaType key) {
    Object found = ask(() -> writer == null ? null : writer.findKeySerializer(key, null));
    return (found == null || found instanceof StdKeySerializers.Default)
        && ask(() -> reader.findKeyDeserializer(key, null)) == null;
  }

  boolean lacksContainer(JavaType type) {
    JsonDeserializer<?> found = ask(() -> reader.findNonContextualValueDeserializer(type));
    ValueInstantiator maker =
        found instanceof ValueInstantiator.Gettable has ? has.getValueInstantiator() : null;
    return found == null || (maker != null && !maker.canInstantiate());
  }

  /** Whether the mapper fails on the class as an empty bean, and not because it was told to. */
  boolean lacksProperties(JavaType type) {
    return writing.isEnabled(SerializationFeature.FAIL_ON_EMPTY_BEANS)
        && !isAnnotated(type)
        && Stream.of(STOCK, writing, reader.getConfig())
            .allMatch(each -> Types.propertiesOf(type, each).isEmpty());
  }

  /** Whether the class, a parent or a mix-in has anything to say to Jackson. */
  boolean isAnnotated(JavaType type) {
    return Stream.concat(
            Stream.of(type.getRawClass()),
            ClassUtil.findRawSuperTypes(type.getRawClass(), null, false).stream())
        .anyMatch(each -> config.findMixInClassFor(each) != null || speaksToJackson(each));
  }

  private static boolean speaksToJackson(Class<?> type) {
    return Stream.<AnnotatedElement[]>of(
            new Class<?>[] {type},
            type.getDeclaredFields(),
            type.getDeclaredMethods(),
            type.getDeclaredConstructors())
        .flatMap(Stream::of)
        .flatMap(element -> Stream.of(element.getAnnotations()))
        .map(Annotation::annotationType)
        .anyMatch(
            each ->
                each.isAnnotationPresent(JacksonAnnotation.class)
                    || each.isAnnotationPresent(JacksonAnnotationsInside.class));
  }

  private interface Question<T> {
    @Nullable T answer() throws JsonMappingException;
  }

  /** The answer is null if the mapper fails. */
  private static <T> @Nullable T ask(Question<T> question) {
    try {
      return question.answer();
    } catch (JsonMappingException cannot) {
      return null;
    }
  }
}
