package dev.tuplesmith.jackson;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.AnnotationIntrospector;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.PropertyName;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.PropertyNamingStrategy;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedClass;
import com.fasterxml.jackson.databind.introspect.AnnotatedField;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.AnnotatedMethod;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.AnnotationIntrospectorPair;
import com.fasterxml.jackson.databind.introspect.NopAnnotationIntrospector;
import com.fasterxml.jackson.databind.introspect.VisibilityChecker;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import com.fasterxml.jackson.databind.jsontype.TypeResolverBuilder;
import com.fasterxml.jackson.databind.jsontype.impl.StdTypeResolverBuilder;
import com.fasterxml.jackson.databind.util.ClassUtil;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.type.Kind;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells Jackson what a schema says, as if it had been said with Jackson's annotations. */
@SuppressWarnings("serial")
final class SchemaIntrospector extends AnnotationIntrospectorPair {
  private final Gaps gaps;

  SchemaIntrospector(AnnotationIntrospector users, Gaps gaps) {
    super(users, NopAnnotationIntrospector.instance);
    this.gaps = gaps;
  }

  Types types() {
    return gaps.types();
  }

  @Override
  public VisibilityChecker<?> findAutoDetectVisibility(
      AnnotatedClass type, VisibilityChecker<?> mappers) {
    StructCodec<?> struct = types().structOf(type.getRawType());
    if (struct != null && Types.isGenerated(struct)) {
      // A default method such as isEmpty() is no field.
      return mappers.with(JsonAutoDetect.Visibility.NONE);
    }
    return struct != null && gaps.lacksProperties(type.getType())
        ? mappers.withFieldVisibility(JsonAutoDetect.Visibility.ANY)
        : super.findAutoDetectVisibility(type, mappers);
  }

  /** The field of a schema interface that this is the accessor of. */
  private Optional<Field> accessed(Annotated member) {
    return member instanceof AnnotatedMethod method && method.getParameterCount() == 0
        ? types().fieldOf(method.getDeclaringClass(), method.getName(), Types::isGenerated)
        : Optional.empty();
  }

  @Override
  public @Nullable String findImplicitPropertyName(AnnotatedMember member) {
    return accessed(member).isPresent() ? member.getName() : super.findImplicitPropertyName(member);
  }

  @Override
  public @Nullable PropertyName findNameForSerialization(Annotated member) {
    PropertyName name = super.findNameForSerialization(member);
    return name == null
            && accessed(member).isPresent()
            && !hasIgnoreMarker((AnnotatedMember) member)
        ? PropertyName.USE_DEFAULT
        : name;
  }

  /** An interface is read by its accessors, which Jackson would drop for being write-only. */
  @Override
  public JsonProperty.@Nullable Access findPropertyAccess(Annotated member) {
    JsonProperty.Access access = super.findPropertyAccess(member);
    return access == JsonProperty.Access.WRITE_ONLY
            && !gaps.isWriting()
            && accessed(member).isPresent()
        ? null
        : access;
  }

  /** A reader would put the default in the place of what is left out. */
  @Override
  public JsonInclude.Value findPropertyInclusion(Annotated member) {
    JsonInclude.Value inclusion = super.findPropertyInclusion(member);
    return member instanceof AnnotatedMethod method
            && fieldOf(method).filter(Assembler::hasDefault).isPresent()
        ? inclusion.withValueInclusion(JsonInclude.Include.NON_NULL)
        : inclusion;
  }

  @Override
  public String @Nullable [] findSerializationPropertyOrder(AnnotatedClass type) {
    String[] listed = super.findSerializationPropertyOrder(type);
    StructCodec<?> struct = types().structOf(type.getRawType());
    if (struct == null || !(Types.isGenerated(struct) || isReordered(struct)) || gaps.sorts(type)) {
      return listed;
    }
    return Stream.concat(
            Stream.ofNullable(listed).flatMap(Stream::of),
            struct.fields().stream().map(Field::javaName))
        .toArray(String[]::new);
  }

  private static boolean isReordered(StructCodec<?> struct) {
    return struct.javaType().isRecord()
        && !Stream.of(struct.javaType().getRecordComponents())
            .map(RecordComponent::getName)
            .toList()
            .equals(struct.fields().stream().map(Field::javaName).toList());
  }

  @Override
  public @Nullable Object findNamingStrategy(AnnotatedClass type) {
    Object named = super.findNamingStrategy(type);
    StructCodec<?> struct = types().structOf(type.getRawType());
    return struct == null || struct.fields().stream().allMatch(f -> f.name().equals(f.javaName()))
        ? named
        : new Naming(struct, named);
  }

  @Override
  public @Nullable List<PropertyName> findPropertyAliases(Annotated annotated) {
    List<PropertyName> more = super.findPropertyAliases(annotated);
    if (!(annotated instanceof AnnotatedMember member)) {
      return more;
    }
    List<PropertyName> all = new ArrayList<>(more == null ? List.of() : more);
    Naming naming =
        new Naming(
            null,
            super.findNamingStrategy(
                gaps.config()
                    .introspectClassAnnotations(member.getDeclaringClass())
                    .getClassInfo()));
    for (String alias : fieldOf(member).map(Field::aliases).orElse(List.of())) {
      all.add(PropertyName.construct(naming.nameForField(gaps.config(), null, alias)));
    }
    return all.isEmpty() ? more : all;
  }

  private Optional<Field> fieldOf(AnnotatedMember member) {
    return types()
        .fieldOf(member.getDeclaringClass(), Assembler.javaName(member, this), struct -> true);
  }

  @Override
  public @Nullable TypeResolverBuilder<?> findTypeResolver(
      MapperConfig<?> config, AnnotatedClass type, JavaType base) {
    return sealed(type) == null
        ? super.findTypeResolver(config, type, base)
        : new StdTypeResolverBuilder()
            .init(JsonTypeInfo.Id.NAME, null)
            .inclusion(JsonTypeInfo.As.WRAPPER_OBJECT);
  }

  @Override
  public @Nullable List<NamedType> findSubtypes(Annotated type) {
    Codec<?> sealed = sealed(type);
    if (sealed == null) {
      return super.findSubtypes(type);
    }
    List<NamedType> cases = new ArrayList<>();
    for (int i = 0; i < sealed.parts().size(); i++) {
      Class<?> each = sealed.parts().get(i).javaType();
      String name = sealed.names().get(i);
      cases.add(new NamedType(each, name));
      if (each.isEnum() && gaps.isWriting()) {
        // A constant with a body has a class of its own.
        Stream.of(each.getEnumConstants())
            .forEach(one -> cases.add(new NamedType(one.getClass(), name)));
      }
    }
    return cases;
  }

  private @Nullable Codec<?> sealed(Annotated type) {
    Codec<?> codec =
        type instanceof AnnotatedClass && type.getRawType().isSealed()
            ? gaps.fallbackFor(type.getType())
            : null;
    return codec != null && codec.kind() == Kind.SEALED ? codec : null;
  }

  /** Gives the schema's names, and then lets the class's or the mapper's strategy change them. */
  private static final class Naming extends PropertyNamingStrategy {
    private final @Nullable StructCodec<?> struct;
    private final @Nullable PropertyNamingStrategy own;

    Naming(@Nullable StructCodec<?> struct, @Nullable Object named) {
      this.struct = struct;
      own =
          (PropertyNamingStrategy)
              (named instanceof Class<?> type ? ClassUtil.createInstance(type, true) : named);
    }

    private String schemas(String javaName) {
      Field field = struct == null ? null : Types.field(struct, javaName);
      return field == null ? javaName : field.name();
    }

    private PropertyNamingStrategy users(MapperConfig<?> config) {
      PropertyNamingStrategy users = own == null ? config.getPropertyNamingStrategy() : own;
      return users == null ? PropertyNamingStrategies.LOWER_CAMEL_CASE : users;
    }

    @Override
    public String nameForField(
        MapperConfig<?> config, @Nullable AnnotatedField field, String name) {
      return users(config).nameForField(config, field, schemas(name));
    }

    @Override
    public String nameForGetterMethod(MapperConfig<?> config, AnnotatedMethod getter, String name) {
      return users(config).nameForGetterMethod(config, getter, schemas(name));
    }

    @Override
    public String nameForSetterMethod(MapperConfig<?> config, AnnotatedMethod setter, String name) {
      return users(config).nameForSetterMethod(config, setter, schemas(name));
    }

    @Override
    public String nameForConstructorParameter(
        MapperConfig<?> config, AnnotatedParameter parameter, String name) {
      return users(config).nameForConstructorParameter(config, parameter, schemas(name));
    }
  }
}
