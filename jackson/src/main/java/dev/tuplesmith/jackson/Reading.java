package dev.tuplesmith.jackson;

import com.fasterxml.jackson.databind.AbstractTypeResolver;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.KeyDeserializer;
import com.fasterxml.jackson.databind.deser.AbstractDeserializer;
import com.fasterxml.jackson.databind.deser.BeanDeserializerBuilder;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import com.fasterxml.jackson.databind.deser.DefaultDeserializationContext;
import com.fasterxml.jackson.databind.deser.DeserializerFactory;
import com.fasterxml.jackson.databind.deser.Deserializers;
import com.fasterxml.jackson.databind.deser.ValueInstantiator;
import com.fasterxml.jackson.databind.deser.std.MapDeserializer;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import com.fasterxml.jackson.databind.jsontype.TypeDeserializer;
import com.fasterxml.jackson.databind.type.ArrayType;
import com.fasterxml.jackson.databind.type.CollectionType;
import com.fasterxml.jackson.databind.type.MapType;
import com.fasterxml.jackson.databind.type.ReferenceType;
import com.fasterxml.jackson.databind.util.ClassUtil;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.json.Form;
import dev.tuplesmith.internal.json.tree.JsonMisfit;
import dev.tuplesmith.internal.json.tree.JsonSource;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objenesis.ObjenesisHelper;

/** What a schema adds to the mapper's factory of deserializers. */
@SuppressWarnings("serial")
final class Reading extends BeanDeserializerModifier {
  private final Gaps gaps;
  private final DefaultDeserializationContext context;

  /** The context is the mapper's, with caches of its own. */
  Reading(DefaultDeserializationContext mappers, DeserializationConfig config, Gaps gaps) {
    this.gaps = gaps;
    DeserializerFactory factory =
        mappers
            .getFactory()
            .withDeserializerModifier(this)
            .withAdditionalDeserializers(new Fallbacks())
            .withAdditionalKeyDeserializers((type, settings, bean) -> keyDeserializer(type))
            .withValueInstantiators((settings, bean, users) -> instantiator(bean, users))
            .withAbstractTypeResolver(new OrderedSets());
    context = mappers.with(factory).createDummyInstance(config);
  }

  DefaultDeserializationContext context() {
    return context;
  }

  /** The fields of a generated class are never set. */
  @Override
  public List<BeanPropertyDefinition> updateProperties(
      DeserializationConfig config, BeanDescription bean, List<BeanPropertyDefinition> properties) {
    StructCodec<?> struct = gaps.types().structOf(bean.getBeanClass());
    return struct != null
            && Types.isGenerated(struct)
            && struct.implementation() == bean.getBeanClass()
        ? new ArrayList<>()
        : properties;
  }

  @Override
  public BeanDeserializerBuilder updateBuilder(
      DeserializationConfig config, BeanDescription bean, BeanDeserializerBuilder builder) {
    StructCodec<?> struct = gaps.types().structOf(bean.getBeanClass());
    ValueInstantiator users = builder.getValueInstantiator();
    if (struct != null
        && struct.implementation() == bean.getBeanClass()
        && Types.declaredBy(struct.javaType()) != null
        && (Types.isGenerated(struct)
            || users.canCreateUsingDefault()
            || users.canCreateFromObjectWith())) {
      try {
        builder.setValueInstantiator(new Assembler(struct, bean, builder, context));
      } catch (JsonMappingException e) {
        throw new IllegalArgumentException(e.getOriginalMessage(), e);
      }
    }
    return builder;
  }

  @Override
  public JsonDeserializer<?> modifyDeserializer(
      DeserializationConfig config, BeanDescription bean, JsonDeserializer<?> deserializer) {
    StructCodec<?> struct = gaps.types().structOf(bean.getBeanClass());
    if (!(deserializer instanceof AbstractDeserializer)
        || struct == null
        || struct.implementation() == bean.getBeanClass()) {
      return Lossless.of(bean.getBeanClass(), deserializer);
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
      JsonDeserializer<?> deserializer) {
    return Lossless.of(type.getRawClass(), deserializer);
  }

  @Override
  public JsonDeserializer<?> modifyReferenceDeserializer(
      DeserializationConfig config,
      ReferenceType type,
      BeanDescription bean,
      JsonDeserializer<?> deserializer) {
    return Lossless.of(type.getRawClass(), deserializer);
  }

  @Override
  public JsonDeserializer<?> modifyMapDeserializer(
      DeserializationConfig config,
      MapType type,
      BeanDescription bean,
      JsonDeserializer<?> deserializer) {
    return deserializer instanceof MapDeserializer
        ? new Pairs.Reader(type, deserializer)
        : deserializer;
  }

  private @Nullable KeyDeserializer keyDeserializer(JavaType type) {
    if (!gaps.lacksKey(type)) {
      return null;
    }
    Form names = Pairs.names(type, gaps);
    return new KeyDeserializer() {
      @Override
      public @Nullable Object deserializeKey(String name, DeserializationContext call)
          throws IOException {
        try {
          if (names == null) {
            throw JsonMisfit.of("expected an array of pairs, since such a key is no name");
          }
          return names.readName(name, JsonSource.STRICT);
        } catch (RuntimeException e) {
          throw Errors.misfit(call.getParser(), e);
        }
      }
    };
  }

  /**
   * A class with no constructor that Jackson can call is made without one, as a worker makes it.
   */
  private ValueInstantiator instantiator(BeanDescription bean, ValueInstantiator users) {
    StructCodec<?> struct = gaps.types().structOf(bean.getBeanClass());
    if (struct == null
        || bean.getType().isAbstract()
        || Types.isGenerated(struct)
        || bean.isRecordType()
        || Gaps.makesObjects(users)
        || gaps.isAnnotated(bean.getType())) {
      return users;
    }
    return new ValueInstantiator.Delegating(users) {
      @Override
      public boolean canCreateUsingDefault() {
        return true;
      }

      @Override
      public Object createUsingDefault(DeserializationContext call) {
        return ObjenesisHelper.newInstance(bean.getBeanClass());
      }
    };
  }

  private final class Fallbacks extends Deserializers.Base {
    @Override
    public @Nullable JsonDeserializer<?> findBeanDeserializer(
        JavaType type, DeserializationConfig config, BeanDescription bean) {
      Converted converted = Converted.of(type, gaps);
      Codec<?> codec = gaps.fallbackFor(type);
      return converted != null
          ? converted.deserializer()
          : Forms.covers(codec) ? Forms.deserializer(Objects.requireNonNull(codec)) : null;
    }

    @Override
    public @Nullable JsonDeserializer<?> findCollectionDeserializer(
        CollectionType type,
        DeserializationConfig config,
        BeanDescription bean,
        TypeDeserializer ids,
        JsonDeserializer<?> elements) {
      return copying(type, config);
    }

    @Override
    public @Nullable JsonDeserializer<?> findMapDeserializer(
        MapType type,
        DeserializationConfig config,
        BeanDescription bean,
        KeyDeserializer keys,
        TypeDeserializer ids,
        JsonDeserializer<?> values) {
      return copying(type, config);
    }

    private @Nullable JsonDeserializer<?> copying(JavaType type, DeserializationConfig config) {
      Converted copied =
          ClassUtil.isJDKClass(type.getRawClass())
              ? null
              : Converted.copying(type, config.getTypeFactory());
      return copied != null && gaps.lacksContainer(type) ? copied.deserializer() : null;
    }
  }

  /** Jackson's own choice for a set would lose the order of its elements. */
  private final class OrderedSets extends AbstractTypeResolver {
    @Override
    public @Nullable JavaType findTypeMapping(DeserializationConfig config, JavaType type) {
      return type.hasRawClass(Set.class) && gaps.lacksClassFor(type)
          ? config.getTypeFactory().constructSpecializedType(type, LinkedHashSet.class)
          : null;
    }
  }
}
