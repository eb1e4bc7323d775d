package dev.tuplesmith.jackson;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.DefaultCacheProvider;
import com.fasterxml.jackson.databind.deser.AbstractDeserializer;
import com.fasterxml.jackson.databind.deser.BeanDeserializerBuilder;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import com.fasterxml.jackson.databind.deser.DefaultDeserializationContext;
import com.fasterxml.jackson.databind.deser.DeserializerFactory;
import com.fasterxml.jackson.databind.deser.ValueInstantiator;
import com.fasterxml.jackson.databind.deser.std.MapDeserializer;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import com.fasterxml.jackson.databind.type.ArrayType;
import com.fasterxml.jackson.databind.type.MapType;
import com.fasterxml.jackson.databind.type.ReferenceType;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.codec.StructCodec;
import java.util.ArrayList;
import java.util.List;
import org.objenesis.ObjenesisHelper;

/**
 * The user's mapper as it reads inside one schema: the same settings, modules and factory, with our
 * additions. It has caches of its own, so that the additions never reach a value outside a schema.
 */
@SuppressWarnings("serial")
final class Reading extends BeanDeserializerModifier {
  final Gaps gaps;
  private final SchemaIntrospector introspector;
  private final DefaultDeserializationContext context;

  Reading(StructCodec<?> schema, ObjectMapper owner, DefaultDeserializationContext outer) {
    DefaultDeserializationContext plain = outer.createDummyInstance(outer.getConfig());
    gaps = new Gaps(schema, owner.getSerializationConfig(), null, plain);
    introspector = new SchemaIntrospector(gaps);
    DeserializerFactory factory =
        outer
            .getFactory()
            .withDeserializerModifier(this)
            .withAdditionalKeyDeserializers((type, config, bean) -> Pairs.keyReader(type, gaps));
    context =
        plain
            .withCaches(DefaultCacheProvider.defaultInstance())
            .with(factory)
            .createDummyInstance(introspector.addedTo(outer.getConfig()));
  }

  DeserializationContext enter(DeserializationContext outer, JsonParser in) {
    return context.createInstance(
        introspector.addedTo(outer.getConfig()), in, Protected.injectables(outer));
  }

  /** The fields of a generated class are never set. */
  @Override
  public List<BeanPropertyDefinition> updateProperties(
      DeserializationConfig config, BeanDescription bean, List<BeanPropertyDefinition> properties) {
    return Types.isGenerated(gaps.types.structOf(bean.getBeanClass()))
            && bean.getType().isConcrete()
        ? new ArrayList<>()
        : properties;
  }

  @Override
  public BeanDeserializerBuilder updateBuilder(
      DeserializationConfig config, BeanDescription bean, BeanDeserializerBuilder builder) {
    StructCodec<?> struct = gaps.types.structOf(bean.getBeanClass());
    if (struct == null || struct.implementation() != bean.getBeanClass()) {
      return builder;
    }
    boolean isClass = !Types.isGenerated(struct) && !bean.isRecordType();
    if (isClass
        && !Gaps.makesObjects(builder.getValueInstantiator())
        && !gaps.isAnnotated(bean.getType())) {
      builder.setValueInstantiator(withoutConstructor(builder.getValueInstantiator()));
    }
    ValueInstantiator users = builder.getValueInstantiator();
    if (Types.isGenerated(struct)
        || ((users.canCreateUsingDefault() || users.canCreateFromObjectWith())
            && (Types.declaredBy(struct.javaType()) != null
                || struct.fields().stream().anyMatch(Field::hasFallback)))) {
      try {
        builder.setValueInstantiator(new Assembler(struct, bean, builder, context));
      } catch (JsonMappingException e) {
        throw new IllegalArgumentException(e.getOriginalMessage(), e);
      }
    }
    return builder;
  }

  /** A class with no constructor that Jackson can call is made as a worker makes it. */
  private static ValueInstantiator withoutConstructor(ValueInstantiator users) {
    return new ValueInstantiator.Delegating(users) {
      @Override
      public boolean canCreateUsingDefault() {
        return true;
      }

      @Override
      public Object createUsingDefault(DeserializationContext call) {
        return ObjenesisHelper.newInstance(getValueClass());
      }
    };
  }

  @Override
  public JsonDeserializer<?> modifyDeserializer(
      DeserializationConfig config, BeanDescription bean, JsonDeserializer<?> found) {
    StructCodec<?> struct = gaps.types.structOf(bean.getBeanClass());
    if (!(found instanceof AbstractDeserializer)
        || struct == null
        || struct.implementation() == bean.getBeanClass()) {
      return Lossless.of(bean.getBeanClass(), found);
    }
    JavaType made =
        config.getTypeFactory().constructSpecializedType(bean.getType(), struct.implementation());
    try {
      return context.getFactory().createBeanDeserializer(context, made, config.introspect(made));
    } catch (JsonMappingException e) {
      throw new IllegalArgumentException(e.getOriginalMessage(), e);
    }
  }

  @Override
  public JsonDeserializer<?> modifyArrayDeserializer(
      DeserializationConfig config,
      ArrayType type,
      BeanDescription bean,
      JsonDeserializer<?> found) {
    return Lossless.of(type.getRawClass(), found);
  }

  @Override
  public JsonDeserializer<?> modifyReferenceDeserializer(
      DeserializationConfig config,
      ReferenceType type,
      BeanDescription bean,
      JsonDeserializer<?> found) {
    return Lossless.of(type.getRawClass(), found);
  }

  @Override
  public JsonDeserializer<?> modifyMapDeserializer(
      DeserializationConfig config, MapType type, BeanDescription bean, JsonDeserializer<?> found) {
    return found instanceof MapDeserializer ? new Pairs.Reader(type, found) : found;
  }
}
