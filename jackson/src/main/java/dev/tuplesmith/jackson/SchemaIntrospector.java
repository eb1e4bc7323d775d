package dev.tuplesmith.jackson;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.PropertyName;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.PropertyNamingStrategy;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.cfg.MapperConfigBase;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedClass;
import com.fasterxml.jackson.databind.introspect.AnnotatedField;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.AnnotatedMethod;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.AnnotationIntrospectorPair;
import com.fasterxml.jackson.databind.introspect.NopAnnotationIntrospector;
import com.fasterxml.jackson.databind.introspect.VisibilityChecker;
import com.fasterxml.jackson.databind.util.ClassUtil;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.codec.StructCodec;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells Jackson what a schema says, as if it had been said with Jackson's annotations. */
@SuppressWarnings("serial")
final class SchemaIntrospector extends AnnotationIntrospectorPair {
  private record Settings(MapperConfig<?> outer, MapperConfig<?> inner) {}

  private final Types types;
  private final MapperConfig<?> config;
  private volatile @Nullable Settings last;

  SchemaIntrospector(Gaps gaps) {
    super(new Fallbacks(gaps), NopAnnotationIntrospector.instance);
    types = gaps.types;
    config = gaps.config;
  }

  /** A call's settings with this in them, also if the user has turned annotations off. */
  @SuppressWarnings({"unchecked", "ReferenceEquality"}) // Both of a pair are of one class.
  <C extends MapperConfigBase<?, C>> C addedTo(C outer) {
    Settings known = last;
    if (known == null || known.outer != outer) {
      known = new Settings(outer, outer.with(MapperFeature.USE_ANNOTATIONS).with(this));
      last = known;
    }
    return (C) known.inner;
  }

  /** A default method such as {@code isEmpty()} is no field. */
  @Override
  public VisibilityChecker<?> findAutoDetectVisibility(
      AnnotatedClass type, VisibilityChecker<?> mappers) {
    return Types.isGenerated(types.structOf(type.getRawType()))
        ? mappers.with(JsonAutoDetect.Visibility.NONE)
        : super.findAutoDetectVisibility(type, mappers);
  }

  /** Whether this is the accessor of a field in a schema interface. */
  private boolean isAccessor(Annotated member) {
    return member instanceof AnnotatedMethod method
        && method.getParameterCount() == 0
        && types
            .heirsOf(method.getDeclaringClass())
            .filter(Types::isGenerated)
            .anyMatch(struct -> Types.field(struct, method.getName()).isPresent());
  }

  @Override
  public @Nullable String findImplicitPropertyName(AnnotatedMember member) {
    return isAccessor(member) ? member.getName() : super.findImplicitPropertyName(member);
  }

  @Override
  public @Nullable PropertyName findNameForSerialization(Annotated member) {
    PropertyName name = super.findNameForSerialization(member);
    return name == null && isAccessor(member) && !hasIgnoreMarker((AnnotatedMember) member)
        ? PropertyName.USE_DEFAULT
        : name;
  }

  /** An interface is read by its accessors, which Jackson would drop for being write-only. */
  @Override
  public JsonProperty.@Nullable Access findPropertyAccess(Annotated member) {
    JsonProperty.Access access = super.findPropertyAccess(member);
    boolean isRead =
        access == JsonProperty.Access.WRITE_ONLY && config instanceof DeserializationConfig;
    return isRead && isAccessor(member) ? null : access;
  }

  /** A reader would put the default in the place of what is left out. */
  @Override
  public JsonInclude.Value findPropertyInclusion(Annotated member) {
    JsonInclude.Value inclusion = super.findPropertyInclusion(member);
    return fieldOf(member).filter(Assembler::hasDefault).isPresent()
        ? inclusion.withValueInclusion(JsonInclude.Include.ALWAYS)
        : inclusion;
  }

  @Override
  public String @Nullable [] findSerializationPropertyOrder(AnnotatedClass type) {
    String[] listed = super.findSerializationPropertyOrder(type);
    StructCodec<?> struct = types.structOf(type.getRawType());
    boolean isSorted =
        Objects.requireNonNullElse(
            findSerializationSortAlphabetically(type), config.shouldSortPropertiesAlphabetically());
    if (struct == null || isSorted) {
      return listed;
    }
    List<String> names = struct.fields().stream().map(Field::javaName).toList();
    RecordComponent[] components = struct.javaType().getRecordComponents();
    return Types.isGenerated(struct)
            || (components != null
                && !Stream.of(components).map(RecordComponent::getName).toList().equals(names))
        ? Stream.concat(Stream.ofNullable(listed).flatMap(Stream::of), names.stream())
            .toArray(String[]::new)
        : listed;
  }

  /** Gives the schema's names, and then lets the class's or the mapper's strategy change them. */
  @Override
  public @Nullable Object findNamingStrategy(AnnotatedClass type) {
    StructCodec<?> struct = types.structOf(type.getRawType());
    if (struct == null || struct.fields().stream().allMatch(f -> f.name().equals(f.javaName()))) {
      return super.findNamingStrategy(type);
    }
    PropertyNamingStrategy users = strategyOf(type);
    return new PropertyNamingStrategy() {
      private String schemas(String javaName) {
        return Types.field(struct, javaName).map(Field::name).orElse(javaName);
      }

      @Override
      public String nameForField(MapperConfig<?> by, AnnotatedField field, String name) {
        return users.nameForField(by, field, schemas(name));
      }

      @Override
      public String nameForGetterMethod(MapperConfig<?> by, AnnotatedMethod getter, String name) {
        return users.nameForGetterMethod(by, getter, schemas(name));
      }

      @Override
      public String nameForSetterMethod(MapperConfig<?> by, AnnotatedMethod setter, String name) {
        return users.nameForSetterMethod(by, setter, schemas(name));
      }

      @Override
      public String nameForConstructorParameter(
          MapperConfig<?> by, AnnotatedParameter parameter, String name) {
        return users.nameForConstructorParameter(by, parameter, schemas(name));
      }
    };
  }

  private PropertyNamingStrategy strategyOf(AnnotatedClass type) {
    Object named = super.findNamingStrategy(type);
    Object own =
        named instanceof Class<?> strategy ? ClassUtil.createInstance(strategy, true) : named;
    return Objects.requireNonNullElse(
        own == null ? config.getPropertyNamingStrategy() : (PropertyNamingStrategy) own,
        PropertyNamingStrategies.LOWER_CAMEL_CASE);
  }

  @Override
  public @Nullable List<PropertyName> findPropertyAliases(Annotated member) {
    List<PropertyName> more = super.findPropertyAliases(member);
    List<PropertyName> all = new ArrayList<>(more == null ? List.of() : more);
    for (String alias : fieldOf(member).map(Field::aliases).orElse(List.of())) {
      Class<?> type = ((AnnotatedMember) member).getDeclaringClass();
      PropertyNamingStrategy users =
          strategyOf(config.introspectClassAnnotations(type).getClassInfo());
      all.add(PropertyName.construct(users.nameForField(config, null, alias)));
    }
    return all.isEmpty() ? more : all;
  }

  private Optional<Field> fieldOf(Annotated annotated) {
    return annotated instanceof AnnotatedMember member
        ? types
            .heirsOf(member.getDeclaringClass())
            .flatMap(struct -> Assembler.fieldOf(struct, member, this).stream())
            .findFirst()
        : Optional.empty();
  }
}
