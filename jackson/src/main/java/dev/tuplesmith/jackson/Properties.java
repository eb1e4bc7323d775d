package dev.tuplesmith.jackson;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonBackReference;
import com.fasterxml.jackson.annotation.JsonFilter;
import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonIdentityInfo;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonIgnoreType;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonIncludeProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.JsonView;
import com.fasterxml.jackson.databind.AnnotationIntrospector;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.PropertyMetadata;
import com.fasterxml.jackson.databind.PropertyName;
import com.fasterxml.jackson.databind.PropertyNamingStrategy;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedClass;
import com.fasterxml.jackson.databind.introspect.AnnotatedField;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.AnnotatedMethod;
import com.fasterxml.jackson.databind.introspect.VirtualAnnotatedMember;
import com.fasterxml.jackson.databind.util.ClassUtil;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.json.Dialect.Member;
import dev.tuplesmith.internal.json.Dialect.Members;
import dev.tuplesmith.internal.json.Form;
import dev.tuplesmith.internal.json.JsonForm;
import dev.tuplesmith.internal.json.tree.JsonSource;
import dev.tuplesmith.internal.type.Kind;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Applies a mapper's settings, and the annotations on accessors, to the fields of one struct. */
final class Properties {
  /** To pass over one of these would give other JSON than its author meant. */
  private static final List<Class<? extends Annotation>> UNSUPPORTED =
      List.of(
          JsonUnwrapped.class,
          JsonAnyGetter.class,
          JsonAnySetter.class,
          JsonRawValue.class,
          JsonView.class,
          JsonIdentityInfo.class,
          JsonBackReference.class,
          JsonFilter.class,
          JsonIgnoreType.class,
          JsonIncludeProperties.class);

  private static final List<Class<? extends Annotation>> ONLY_ON_TYPES =
      List.of(JsonTypeInfo.class, JsonIgnoreProperties.class);

  private final MapperConfig<?> config;
  private final AnnotationIntrospector annotations;
  private final StructCodec<?> struct;
  private final AnnotatedClass annotated;
  private final JsonIgnoreProperties.Value ignorals;
  private final @Nullable PropertyNamingStrategy naming;

  Properties(MapperConfig<?> config, StructCodec<?> struct) {
    this.config = config;
    this.struct = struct;
    annotations = config.getAnnotationIntrospector();
    annotated = config.introspectClassAnnotations(struct.javaType()).getClassInfo();
    ignorals =
        Objects.requireNonNullElse(
            config.getDefaultPropertyIgnorals(struct.javaType(), annotated),
            JsonIgnoreProperties.Value.empty());
    Object named = annotations.findNamingStrategy(annotated);
    naming =
        named instanceof Class<?> type
            ? (PropertyNamingStrategy) ClassUtil.createInstance(type, true)
            : config.getPropertyNamingStrategy();
  }

  Members apply(List<Member> own) {
    refuse(UNSUPPORTED, annotated, struct.toString());
    JsonFormat format = annotated.getAnnotation(JsonFormat.class);
    if (format != null && format.shape() == JsonFormat.Shape.ARRAY) {
      throw Errors.unsupported(JsonFormat.class, struct + " with the shape of an array");
    }
    annotated.memberMethods().forEach(each -> refuse(UNSUPPORTED, each, placeOf(each)));
    List<@Nullable AnnotatedMember> accessors = Accessors.of(struct, annotated);
    List<Member> members = new ArrayList<>();
    for (Member member : own) {
      members.add(apply(member, accessorOrBlank(member, accessors.get(member.index()))));
    }
    members.sort(order());
    Set<String> ignored = ignorals.findIgnoredForDeserialization();
    return new Members(
        members,
        name -> ignorals.getIgnoreUnknown() || ignored.contains(name),
        config.isEnabled(MapperFeature.ACCEPT_CASE_INSENSITIVE_PROPERTIES));
  }

  private AnnotatedMember accessorOrBlank(Member member, @Nullable AnnotatedMember accessor) {
    JavaType type = config.constructType(member.field().codec().javaType());
    return accessor != null
        ? accessor
        : new VirtualAnnotatedMember(annotated, struct.javaType(), member.name(), type);
  }

  private Member apply(Member own, AnnotatedMember accessor) {
    refuse(UNSUPPORTED, accessor, placeOf(accessor));
    refuse(ONLY_ON_TYPES, accessor, placeOf(accessor));
    PropertyName explicit = annotations.findNameForSerialization(accessor);
    String name =
        explicit != null && explicit.hasSimpleName()
            ? explicit.getSimpleName()
            : renamed(own.name(), accessor);
    List<String> aliases = new ArrayList<>();
    own.aliases().forEach(alias -> aliases.add(renamed(alias, accessor)));
    List<PropertyName> more = annotations.findPropertyAliases(accessor);
    if (more != null) {
      more.forEach(alias -> aliases.add(alias.getSimpleName()));
    }
    boolean ignored = annotations.hasIgnoreMarker(accessor);
    JsonProperty.Access access = annotations.findPropertyAccess(accessor);
    boolean isWritten =
        !ignored
            && access != JsonProperty.Access.WRITE_ONLY
            && !ignorals.findIgnoredForSerialization().contains(name);
    boolean isRead =
        !ignored
            && access != JsonProperty.Access.READ_ONLY
            && !ignorals.findIgnoredForDeserialization().contains(name);
    return new Member(
        own.index(),
        own.field(),
        name,
        aliases,
        formOf(own, name, accessor),
        isWritten ? omissions(own.field(), accessor) : value -> true,
        isRead,
        own.isRequired() || Boolean.TRUE.equals(annotations.hasRequiredMarker(accessor)));
  }

  private String renamed(String name, AnnotatedMember accessor) {
    if (naming == null) {
      return name;
    }
    return accessor instanceof AnnotatedMethod method
        ? naming.nameForGetterMethod(config, method, name)
        : naming.nameForField(config, accessor instanceof AnnotatedField f ? f : null, name);
  }

  private Comparator<Member> order() {
    String[] listed = annotations.findSerializationPropertyOrder(annotated);
    List<String> first = listed == null ? List.of() : List.of(listed);
    Comparator<Member> order =
        Comparator.comparingInt(
            member -> {
              int at = Math.max(first.indexOf(member.name()), first.indexOf(member.field().name()));
              return at < 0 ? first.size() : at;
            });
    boolean sorted =
        Objects.requireNonNullElse(
            annotations.findSerializationSortAlphabetically(annotated),
            config.shouldSortPropertiesAlphabetically());
    return sorted ? order.thenComparing(Member::name) : order;
  }

  private Predicate<@Nullable Object> omissions(Field field, AnnotatedMember accessor) {
    JsonInclude.Value ofType =
        config.getDefaultInclusion(field.codec().javaType(), accessor.getRawType());
    JsonInclude.Include inclusion =
        JsonInclude.Value.mergeAll(
                ofType,
                annotations.findPropertyInclusion(annotated),
                config.getConfigOverride(struct.javaType()).getInclude(),
                annotations.findPropertyInclusion(accessor))
            .getValueInclusion();
    // A reader would put the default in the place of what is left out.
    boolean hasDefault = field.isOptional() && !JsonForm.takesNull(field.codec());
    return switch (inclusion) {
      case ALWAYS, USE_DEFAULTS -> value -> false;
      case NON_NULL -> Objects::isNull;
      case NON_ABSENT -> Blanks::isAbsent;
      case NON_EMPTY -> hasDefault ? Objects::isNull : Blanks::isEmpty;
      case NON_DEFAULT -> hasDefault ? Objects::isNull : Blanks::isEmptyOrZero;
      case CUSTOM ->
          throw Errors.unsupported(JsonInclude.class, placeOf(accessor) + " with a filter");
    };
  }

  /** The mapper takes over a field that asks for it, and one that only Kryo knows. */
  private Form formOf(Member own, String name, AnnotatedMember accessor) {
    Codec<?> codec = own.field().codec();
    Kind kind = (codec.kind() == Kind.NULLABLE ? codec.parts().get(0) : codec).kind();
    boolean writes =
        accessor.hasAnnotation(JsonSerialize.class)
            || accessor.hasAnnotation(JsonFormat.class)
            || kind == Kind.OPAQUE
            || kind == Kind.SERIALIZED;
    if (!writes && !accessor.hasAnnotation(JsonDeserialize.class)) {
      return own.form();
    }
    JavaType type = accessor.getType();
    // A codec holds what is inside a schema's own Optional.
    if (type.hasRawClass(Optional.class) && codec.javaType() != Optional.class) {
      type = type.containedTypeOrUnknown(0);
    }
    Form mapper =
        new MapperForm(
            type,
            new BeanProperty.Std(
                new PropertyName(name), type, null, accessor, PropertyMetadata.STD_OPTIONAL));
    return new Handed(own.form(), writes ? mapper : own.form(), mapper);
  }

  /** Null stays the schema's matter. */
  private record Handed(Form own, Form writer, Form reader) implements Form {
    @Override
    public @Nullable Object write(@Nullable Object value) {
      return (value == null ? own : writer).write(value);
    }

    @Override
    public @Nullable Object read(@Nullable Object json, JsonSource source) {
      return (json == null ? own : reader).read(json, source);
    }
  }

  private String placeOf(AnnotatedMember member) {
    return struct + "." + member.getName();
  }

  private static void refuse(List<Class<? extends Annotation>> kinds, Annotated on, String place) {
    for (Class<? extends Annotation> kind : kinds) {
      if (on.hasAnnotation(kind)) {
        throw Errors.unsupported(kind, place);
      }
    }
  }
}
