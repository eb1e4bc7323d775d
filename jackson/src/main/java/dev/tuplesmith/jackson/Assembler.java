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
import com.fasterxml.jackson.databind.introspect.AnnotatedMethod;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Applies a schema's required fields and defaults. To Jackson it is the class's creator, which
 * takes all fields of an interface, and the required ones that a class would set later.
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

  private final StructCodec<?> schema;
  private final SettableBeanProperty[] properties;
  private final int ownParameters;
  private final boolean[] required;

  /** Each property's place among the fields; null if the user's code makes the value. */
  private final int @Nullable [] places;

  Assembler(
      StructCodec<?> schema,
      BeanDescription bean,
      BeanDeserializerBuilder builder,
      DeserializationContext context)
      throws JsonMappingException {
    super(builder.getValueInstantiator());
    this.schema = schema;
    List<SettableBeanProperty> all = new ArrayList<>();
    List<@Nullable Field> fields = new ArrayList<>();
    if (_delegate.canCreateFromObjectWith()) {
      for (SettableBeanProperty parameter : _delegate.getFromObjectArguments(context.getConfig())) {
        all.add(parameter);
        fields.add(
            Types.field(
                schema, javaName(parameter.getMember(), context.getAnnotationIntrospector())));
      }
    }
    ownParameters = all.size();
    boolean isGenerated = Types.isGenerated(schema);
    for (BeanPropertyDefinition each : bean.findProperties()) {
      Field field = Types.field(schema, each.getInternalName());
      SettableBeanProperty setter = builder.findProperty(each.getFullName());
      if (isGenerated && (field == null || !isRead(each.getGetter(), context))) {
        builder.addIgnorable(each.getName());
      } else if (isGenerated && !builder.hasIgnorable(each.getName())) {
        all.add(Protected.creatorProperty(context, bean, each, all.size()));
        fields.add(field);
      } else if (isRequired(field)
          && (setter instanceof MethodProperty || setter instanceof FieldProperty)) {
        all.add(new Early(setter, all.size()));
        fields.add(field);
      }
    }
    if (isGenerated) {
      schema.fields().stream()
          .filter(each -> !fields.contains(each))
          .map(Field::name)
          .forEach(builder::addIgnorable);
    }
    properties = all.toArray(SettableBeanProperty[]::new);
    places =
        isGenerated || isCanonical(_delegate.getWithArgsCreator())
            ? fields.stream().mapToInt(schema.fields()::indexOf).toArray()
            : null;
    required = new boolean[properties.length];
    for (int i = 0; i < properties.length; i++) {
      SettableBeanProperty each = properties[i];
      Field field = fields.get(i);
      boolean isOffered =
          isGenerated
              || (builder.findProperty(each.getFullName()) != null
                  && !builder.hasIgnorable(each.getName()));
      if (field != null
          && isOffered
          && isRead(each.getMember(), context)
          && !each.isIgnorable()
          && each.getInjectableValueId() == null) {
        required[i] = isRequired(field);
        properties[i] = required[i] || places != null ? boxed(each, context) : each;
        builder.addOrReplaceProperty(properties[i], true);
      }
    }
  }

  static boolean hasDefault(Field field) {
    return field.isOptional() && !JsonForm.takesNull(field.codec());
  }

  private static boolean isRequired(@Nullable Field field) {
    return field != null && !field.isOptional() && !JsonForm.takesNull(field.codec());
  }

  private static boolean isRead(@Nullable AnnotatedMember member, DeserializationContext context) {
    AnnotationIntrospector annotations = context.getAnnotationIntrospector();
    return member != null
        && annotations.findPropertyAccess(member) != JsonProperty.Access.READ_ONLY
        && !Boolean.TRUE.equals(annotations.hasAnySetter(member))
        && annotations.findUnwrappingNameTransformer(member) == null;
  }

  /** So that null and an empty string are not read as zero. */
  private static SettableBeanProperty boxed(
      SettableBeanProperty property, DeserializationContext context) throws JsonMappingException {
    Class<?> type = property.getType().getRawClass();
    return !type.isPrimitive()
            || property.hasValueDeserializer()
            || context
                    .getAnnotationIntrospector()
                    .findDeserializationConverter(property.getMember())
                != null
        ? property
        : property.withValueDeserializer(
            context.findNonContextualValueDeserializer(
                context.constructType(ClassUtil.wrapperType(type))));
  }

  /** The name of the accessor, the component or the field that a member stands for. */
  static String javaName(AnnotatedMember member, AnnotationIntrospector annotations) {
    if (!(member instanceof AnnotatedParameter parameter)) {
      String name = member.getName();
      return member instanceof AnnotatedMethod method
              && method.getParameterCount() == 1
              && name.matches("set.+")
          ? name.substring(3, 4).toLowerCase(Locale.ROOT) + name.substring(4)
          : name;
    } else if (parameter.getOwner().getParameterCount() == 0) {
      return parameter.getOwner().getName();
    } else if (isCanonical(parameter.getOwner())) {
      return parameter.getDeclaringClass().getRecordComponents()[parameter.getIndex()].getName();
    }
    PropertyName named = annotations.findNameForDeserialization(parameter);
    return Objects.requireNonNullElse(
        annotations.findImplicitPropertyName(parameter),
        named == null ? "" : named.getSimpleName());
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
  public boolean canInstantiate() {
    return true;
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
    for (int i = 0; i < given.length; i++) {
      if (required[i]
          && (!buffer.hasParameter(given[i]) || buffer.getParameter(given[i]) == null)) {
        JsonMisfit misfit =
            buffer.hasParameter(given[i])
                ? JsonMisfit.of("it is required, but is null")
                : JsonTrees.missing();
        throw JsonMappingException.wrapWithPath(
            Errors.misfit(context.getParser(), misfit), schema.javaType(), given[i].getName());
      }
    }
    Object[] values = buffer.getParameters(given);
    if (places != null) {
      return assemble(places, values, context);
    }
    Object made =
        ownParameters == 0
            ? createUsingDefault(context)
            : createFromObjectWith(context, Arrays.copyOf(values, ownParameters));
    for (int i = ownParameters; i < given.length; i++) {
      given[i].set(made, values[i]);
    }
    return made;
  }

  private Object assemble(int[] at, Object[] values, DeserializationContext context)
      throws IOException {
    List<Field> fields = schema.fields();
    @Nullable Object[] flat = new Object[fields.size()];
    for (int i = 0; i < at.length; i++) {
      // A codec holds what is inside a schema's own Optional.
      flat[at[i]] = fields.get(at[i]).isOptional() ? Converted.content(values[i]) : values[i];
    }
    try {
      return schema.assemble(flat);
    } catch (RuntimeException e) {
      throw Errors.misfit(context.getParser(), e);
    }
  }
}
