package dev.tuplesmith.jackson;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.AnnotationIntrospector;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.PropertyName;
import com.fasterxml.jackson.databind.deser.BeanDeserializerBuilder;
import com.fasterxml.jackson.databind.deser.SettableBeanProperty;
import com.fasterxml.jackson.databind.deser.ValueInstantiator;
import com.fasterxml.jackson.databind.deser.impl.FieldProperty;
import com.fasterxml.jackson.databind.deser.impl.MethodProperty;
import com.fasterxml.jackson.databind.deser.impl.PropertyValueBuffer;
import com.fasterxml.jackson.databind.introspect.AnnotatedConstructor;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.AnnotatedWithParams;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import com.fasterxml.jackson.databind.util.ClassUtil;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.json.JsonForm;
import dev.tuplesmith.internal.json.tree.JsonMisfit;
import dev.tuplesmith.internal.json.tree.JsonTrees;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Applies a schema's required fields and defaults. To Jackson it is the class's creator, which
 * takes all fields of an interface, and those of a class that must not stay unset.
 */
@SuppressWarnings("serial")
final class Assembler extends ValueInstantiator.Delegating {
  /** Lets a setter's value reach the creator. */
  private static final class Early extends SettableBeanProperty.Delegating {
    private final int index;

    Early(SettableBeanProperty setter, int index) {
      super(setter);
      this.index = index;
    }

    @Override
    protected SettableBeanProperty withDelegate(SettableBeanProperty setter) {
      return new Early(setter, index);
    }

    @Override
    public int getCreatorIndex() {
      return index;
    }
  }

  private static final Pattern PREFIX = Pattern.compile("^(?:get|is|set)(\\p{Lu})");

  private final StructCodec<Object> schema;
  private final SettableBeanProperty[] properties;
  private final int ownParameters;

  /** The field of each property, if input can give it. */
  private final @Nullable Field[] offered;

  /** Each property's place among the fields; null if the user's code makes the value. */
  private final int @Nullable [] places;

  /** Whether the properties are just the fields, in their order. */
  final boolean isWhole;

  @SuppressWarnings("unchecked") // It is given only values of its own class.
  Assembler(
      StructCodec<?> schema,
      BeanDescription bean,
      BeanDeserializerBuilder builder,
      DeserializationContext context)
      throws JsonMappingException {
    super(builder.getValueInstantiator());
    this.schema = (StructCodec<Object>) schema;
    AnnotationIntrospector annotations = context.getAnnotationIntrospector();
    List<SettableBeanProperty> all = new ArrayList<>();
    List<@Nullable Field> fields = new ArrayList<>();
    if (_delegate.canCreateFromObjectWith()) {
      for (SettableBeanProperty each : _delegate.getFromObjectArguments(context.getConfig())) {
        all.add(each);
        fields.add(fieldOf(schema, each.getMember(), annotations).orElse(null));
      }
    }
    ownParameters = all.size();
    boolean isGenerated = Types.isGenerated(schema);
    for (BeanPropertyDefinition each : bean.findProperties()) {
      Field field = Types.field(schema, each.getInternalName()).orElse(null);
      SettableBeanProperty setter = builder.findProperty(each.getFullName());
      if (isGenerated && (field == null || !isRead(each.getGetter(), annotations))) {
        builder.addIgnorable(each.getName());
      } else if (isGenerated && !builder.hasIgnorable(each.getName())) {
        all.add(Protected.creatorProperty(context, bean, each, all.size()));
        fields.add(field);
      } else if (field != null
          && (isRequired(field) || field.hasFallback())
          && (setter instanceof MethodProperty || setter instanceof FieldProperty)) {
        all.add(new Early(setter, all.size()));
        fields.add(field);
      }
    }
    for (Field field : schema.fields()) {
      if (isGenerated && !fields.contains(field)) {
        builder.addIgnorable(field.name());
      }
    }
    properties = all.toArray(SettableBeanProperty[]::new);
    places =
        isGenerated || isCanonical(_delegate.getWithArgsCreator())
            ? fields.stream().mapToInt(schema.fields()::indexOf).toArray()
            : null;
    offered = new Field[properties.length];
    for (int i = 0; i < properties.length; i++) {
      SettableBeanProperty each = properties[i];
      if (fields.get(i) != null
          && (isGenerated || builder.findProperty(each.getFullName()) != null)
          && !builder.hasIgnorable(each.getName())
          && isRead(each.getMember(), annotations)
          && !each.isIgnorable()
          && each.getInjectableValueId() == null) {
        offered[i] = fields.get(i);
        properties[i] = boxed(each, context);
        builder.addOrReplaceProperty(properties[i], true);
      }
    }
    isWhole = places != null && Arrays.asList(offered).equals(schema.fields());
  }

  static boolean hasDefault(Field field) {
    return field.hasFallback() || (field.isOptional() && !JsonForm.takesNull(field.codec()));
  }

  private static boolean isRequired(Field field) {
    return !field.isOptional() && !JsonForm.takesNull(field.codec());
  }

  private static boolean isRead(
      @Nullable AnnotatedMember member, AnnotationIntrospector annotations) {
    return member != null
        && annotations.findPropertyAccess(member) != JsonProperty.Access.READ_ONLY
        && !Boolean.TRUE.equals(annotations.hasAnySetter(member))
        && annotations.findUnwrappingNameTransformer(member) == null;
  }

  /** So that null and an empty string are not read as zero. */
  private static SettableBeanProperty boxed(
      SettableBeanProperty property, DeserializationContext context) throws JsonMappingException {
    Class<?> type = property.getType().getRawClass();
    AnnotationIntrospector annotations = context.getAnnotationIntrospector();
    return !type.isPrimitive()
            || property.hasValueDeserializer()
            || annotations.findDeserializationConverter(property.getMember()) != null
        ? property
        : property.withValueDeserializer(
            context.findNonContextualValueDeserializer(
                context.constructType(ClassUtil.wrapperType(type))));
  }

  /** The field that a member of Jackson's stands for. */
  static Optional<Field> fieldOf(
      StructCodec<?> struct, AnnotatedMember member, AnnotationIntrospector annotations) {
    String name = member.getName();
    if (member instanceof AnnotatedParameter parameter && isCanonical(parameter.getOwner())) {
      name = parameter.getDeclaringClass().getRecordComponents()[parameter.getIndex()].getName();
    } else if (member instanceof AnnotatedParameter parameter) {
      PropertyName named = annotations.findNameForDeserialization(parameter);
      name =
          parameter.getOwner().getParameterCount() == 0
              ? parameter.getOwner().getName()
              : Objects.requireNonNullElse(
                  annotations.findImplicitPropertyName(parameter),
                  named == null ? "" : named.getSimpleName());
    }
    String bare = PREFIX.matcher(name).replaceFirst(it -> it.group(1).toLowerCase(Locale.ROOT));
    return Types.field(struct, name).or(() -> Types.field(struct, bare));
  }

  private static boolean isCanonical(@Nullable AnnotatedWithParams creator) {
    return creator instanceof AnnotatedConstructor constructor
        && constructor.getDeclaringClass().isRecord()
        && Arrays.equals(
            constructor.getAnnotated().getParameterTypes(),
            Stream.of(constructor.getDeclaringClass().getRecordComponents())
                .map(RecordComponent::getType)
                .toArray());
  }

  @Override
  public boolean canCreateFromObjectWith() {
    return places != null || properties.length > 0;
  }

  @Override
  public SettableBeanProperty[] getFromObjectArguments(DeserializationConfig config) {
    return properties;
  }

  @Override
  public Object createFromObjectWith(
      DeserializationContext context, SettableBeanProperty[] given, PropertyValueBuffer buffer)
      throws IOException {
    @Nullable Object[] values = new Object[given.length];
    for (int i = 0; i < given.length; i++) {
      boolean isJacksons =
          offered[i] == null || given[i].isRequired() || buffer.hasParameter(given[i]);
      values[i] = isJacksons ? buffer.getParameter(given[i]) : Field.UNSET;
    }
    return create(values, context);
  }

  /** Takes the value of each property, or {@link Field#UNSET}, and overwrites them. */
  Object create(@Nullable Object[] values, DeserializationContext context) throws IOException {
    for (int i = 0; i < values.length; i++) {
      Field field = offered[i];
      if (field != null && (values[i] == null || values[i] == Field.UNSET)) {
        values[i] = inPlaceOfNull(field, properties[i], values[i] == null, context);
      }
    }
    if (places != null) {
      @Nullable Object[] flat = isWhole ? values : new Object[schema.fields().size()];
      for (int i = 0; i < places.length; i++) {
        // A codec holds what is inside a schema's own Optional.
        flat[places[i]] = schema.isOptional(places[i]) ? Converted.content(values[i]) : values[i];
      }
      try {
        return schema.assemble(flat);
      } catch (RuntimeException e) {
        throw Errors.misfit(context.getParser(), e);
      }
    }
    Object made =
        ownParameters == 0
            ? createUsingDefault(context)
            : createFromObjectWith(context, Arrays.copyOf(values, ownParameters));
    for (int i = ownParameters; i < values.length; i++) {
      properties[i].set(made, values[i]);
    }
    return made;
  }

  private @Nullable Object inPlaceOfNull(
      Field field, SettableBeanProperty property, boolean isGiven, DeserializationContext context)
      throws IOException {
    if (isRequired(field)) {
      JsonMisfit misfit =
          isGiven ? JsonMisfit.of("it is required, but is null") : JsonTrees.missing();
      throw JsonMappingException.wrapWithPath(
          Errors.misfit(context.getParser(), misfit), schema.javaType(), property.getName());
    } else if (!field.hasFallback()) {
      return isGiven ? null : property.getValueDeserializer().getAbsentValue(context);
    }
    try {
      Object value = field.orDefault(isGiven ? null : Field.UNSET, schema.javaType());
      return value == Field.UNSET
          ? schema.get(createUsingDefault(context), schema.fields().indexOf(field))
          : field.codec().accept(value, field.name());
    } catch (RuntimeException e) {
      throw Errors.misfit(context.getParser(), e);
    }
  }
}
