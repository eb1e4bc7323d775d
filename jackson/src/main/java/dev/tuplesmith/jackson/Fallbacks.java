package dev.tuplesmith.jackson;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedClass;
import com.fasterxml.jackson.databind.introspect.AnnotationIntrospectorPair;
import com.fasterxml.jackson.databind.introspect.NopAnnotationIntrospector;
import com.fasterxml.jackson.databind.introspect.VisibilityChecker;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import com.fasterxml.jackson.databind.jsontype.TypeResolverBuilder;
import com.fasterxml.jackson.databind.jsontype.impl.StdTypeResolverBuilder;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.type.Kind;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives our forms to the types that the mapper lacks, as if their classes were annotated so. */
@SuppressWarnings("serial")
final class Fallbacks extends AnnotationIntrospectorPair {
  private final Gaps gaps;

  Fallbacks(Gaps gaps) {
    super(gaps.config.getAnnotationIntrospector(), NopAnnotationIntrospector.instance);
    this.gaps = gaps;
  }

  private @Nullable Converted converted(Annotated type) {
    return isClass(type) ? Converted.of(type.getType(), gaps) : null;
  }

  private @Nullable Codec<?> fallback(Annotated type, Kind... kinds) {
    Codec<?> codec = isClass(type) ? gaps.fallbackFor(type.getType()) : null;
    return codec != null && List.of(kinds).contains(codec.kind()) ? codec : null;
  }

  /** Jackson gives no type for an array or a primitive. */
  private static boolean isClass(Annotated type) {
    return type instanceof AnnotatedClass && type.getType() != null;
  }

  @Override
  public @Nullable Object findSerializer(Annotated type) {
    Converted converted = converted(type);
    Codec<?> codec = fallback(type, Kind.SCALAR, Kind.OPEN, Kind.THRIFT, Kind.MESSAGE);
    return converted != null
        ? converted.serializer(gaps.config)
        : codec != null ? Forms.serializer(codec) : super.findSerializer(type);
  }

  @Override
  public @Nullable Object findDeserializer(Annotated type) {
    Converted converted = converted(type);
    Codec<?> codec = fallback(type, Kind.SCALAR, Kind.OPEN, Kind.THRIFT, Kind.MESSAGE);
    return converted != null
        ? converted.new Reader(null)
        : codec != null ? Forms.deserializer(codec) : super.findDeserializer(type);
  }

  /** Jackson's own choice for a set would lose the order of its elements. */
  @Override
  public JavaType refineDeserializationType(MapperConfig<?> config, Annotated on, JavaType type)
      throws JsonMappingException {
    return on instanceof AnnotatedClass && type.hasRawClass(Set.class)
        ? config.getTypeFactory().constructSpecializedType(type, LinkedHashSet.class)
        : super.refineDeserializationType(config, on, type);
  }

  @Override
  public VisibilityChecker<?> findAutoDetectVisibility(
      AnnotatedClass type, VisibilityChecker<?> mappers) {
    return gaps.types.structOf(type.getRawType()) != null && gaps.lacksProperties(type.getType())
        ? mappers.withFieldVisibility(JsonAutoDetect.Visibility.ANY)
        : super.findAutoDetectVisibility(type, mappers);
  }

  @Override
  public @Nullable TypeResolverBuilder<?> findTypeResolver(
      MapperConfig<?> config, AnnotatedClass type, JavaType base) {
    return fallback(type, Kind.SEALED) == null
        ? super.findTypeResolver(config, type, base)
        : new StdTypeResolverBuilder()
            .init(JsonTypeInfo.Id.NAME, null)
            .inclusion(JsonTypeInfo.As.WRAPPER_OBJECT);
  }

  @Override
  public @Nullable List<NamedType> findSubtypes(Annotated type) {
    Codec<?> sealed = fallback(type, Kind.SEALED);
    if (sealed == null) {
      return super.findSubtypes(type);
    }
    List<NamedType> cases = new ArrayList<>();
    for (int i = 0; i < sealed.parts().size(); i++) {
      Class<?> each = sealed.parts().get(i).javaType();
      String name = sealed.names().get(i);
      cases.add(new NamedType(each, name));
      if (each.isEnum() && gaps.config instanceof SerializationConfig) {
        // A constant with a body has a class of its own.
        Stream.of(each.getEnumConstants())
            .forEach(one -> cases.add(new NamedType(one.getClass(), name)));
      }
    }
    return cases;
  }
}
