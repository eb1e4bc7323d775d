package dev.tuplesmith.jackson;

import com.fasterxml.jackson.core.Version;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.deser.Deserializers;
import com.fasterxml.jackson.databind.ser.Serializers;
import dev.tuplesmith.internal.codec.StructCodec;
import org.jspecify.annotations.Nullable;

/**
 * Lets Jackson read and write the values of every schema, alone or inside other classes and
 * collections. Names, aliases, defaults and required fields are the schema's. All else is up to the
 * mapper, and nothing changes outside a schema.
 *
 * <pre>{@code
 * ObjectMapper mapper = JsonMapper.builder().addModule(new TuplesmithModule()).build();
 * Order order = mapper.readValue(bytes, Order.class);
 * }</pre>
 *
 * <p>{@code ObjectMapper.findAndRegisterModules()} finds it too.
 */
public final class TuplesmithModule extends com.fasterxml.jackson.databind.Module {
  /** Creates the module. */
  public TuplesmithModule() {}

  @Override
  public String getModuleName() {
    return "Tuplesmith";
  }

  @Override
  public Version version() {
    return Version.unknownVersion();
  }

  @Override
  public void setupModule(SetupContext context) {
    ObjectMapper owner = context.getOwner();
    context.addSerializers(
        new Serializers.Base() {
          @Override
          public @Nullable JsonSerializer<?> findSerializer(
              SerializationConfig config, JavaType type, BeanDescription bean) {
            StructCodec<?> schema =
                isInside(config) ? null : Types.schemaOf(type.getRawClass(), config);
            return schema == null ? null : new SchemaSerializer(type, schema, owner);
          }
        });
    context.addDeserializers(
        new Deserializers.Base() {
          @Override
          public @Nullable JsonDeserializer<?> findBeanDeserializer(
              JavaType type, DeserializationConfig config, BeanDescription bean) {
            StructCodec<?> schema = isInside(config) ? null : Types.declaredBy(type.getRawClass());
            return schema == null ? null : new SchemaDeserializer(type, schema, owner);
          }
        });
  }

  private static boolean isInside(MapperConfig<?> config) {
    return config.getAnnotationIntrospector() instanceof SchemaIntrospector;
  }
}
