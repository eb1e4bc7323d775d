package dev.tuplesmith.jackson;

import com.fasterxml.jackson.annotation.ObjectIdGenerator;
import com.fasterxml.jackson.annotation.ObjectIdResolver;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.InjectableValues;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.KeyDeserializer;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.cfg.CacheProvider;
import com.fasterxml.jackson.databind.cfg.DefaultCacheProvider;
import com.fasterxml.jackson.databind.deser.BasicDeserializerFactory;
import com.fasterxml.jackson.databind.deser.BeanDeserializerFactory;
import com.fasterxml.jackson.databind.deser.SettableBeanProperty;
import com.fasterxml.jackson.databind.deser.impl.ReadableObjectId;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedMethod;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import com.fasterxml.jackson.databind.ser.DefaultSerializerProvider;
import com.fasterxml.jackson.databind.ser.SerializerFactory;
import org.jspecify.annotations.Nullable;

/** Reaches three things that Jackson shows only to subclasses. */
@SuppressWarnings("serial")
final class Protected {
  private Protected() {}

  static SerializerFactory factory(DefaultSerializerProvider provider) {
    return new DefaultSerializerProvider(provider, DefaultCacheProvider.defaultInstance()) {
      SerializerFactory factory() {
        return _serializerFactory;
      }

      @Override
      public DefaultSerializerProvider createInstance(
          SerializationConfig by, SerializerFactory of) {
        throw new UnsupportedOperationException();
      }

      @Override
      public DefaultSerializerProvider withCaches(CacheProvider caches) {
        throw new UnsupportedOperationException();
      }
    }.factory();
  }

  static @Nullable InjectableValues injectables(DeserializationContext context) {
    return new DeserializationContext(context, context.getFactory()) {
      @Nullable InjectableValues injectables() {
        return _injectableValues;
      }

      @Override
      public ReadableObjectId findObjectId(
          Object id, ObjectIdGenerator<?> ids, ObjectIdResolver by) {
        throw new UnsupportedOperationException();
      }

      @Override
      public void checkUnresolvedObjectId() {}

      @Override
      public JsonDeserializer<Object> deserializerInstance(Annotated on, Object named) {
        throw new UnsupportedOperationException();
      }

      @Override
      public KeyDeserializer keyDeserializerInstance(Annotated on, Object named) {
        throw new UnsupportedOperationException();
      }
    }.injectables();
  }

  /** A getter as a creator's parameter, with all that its annotations ask for. */
  static SettableBeanProperty creatorProperty(
      DeserializationContext context,
      BeanDescription bean,
      BeanPropertyDefinition property,
      int index)
      throws JsonMappingException {
    AnnotatedMethod getter = property.getGetter();
    AnnotatedParameter parameter =
        new AnnotatedParameter(
            getter, getter.getType(), bean.getClassInfo(), getter.getAllAnnotations(), index);
    SettableBeanProperty made =
        new BeanDeserializerFactory(
            ((BasicDeserializerFactory) context.getFactory()).getFactoryConfig()) {
          SettableBeanProperty make() throws JsonMappingException {
            return constructCreatorProperty(
                context, bean, property.getFullName(), index, parameter, null);
          }
        }.make();
    made.setViews(property.findViews() == null ? bean.findDefaultViews() : property.findViews());
    return made;
  }
}
