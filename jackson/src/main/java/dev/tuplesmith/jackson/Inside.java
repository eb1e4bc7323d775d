package dev.tuplesmith.jackson;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.cfg.MapperConfigBase;
import com.fasterxml.jackson.databind.deser.DefaultDeserializationContext;
import com.fasterxml.jackson.databind.ser.DefaultSerializerProvider;
import com.fasterxml.jackson.databind.ser.SerializerFactory;
import dev.tuplesmith.internal.codec.StructCodec;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The user's mapper as it works inside one schema, in one direction: the same settings, modules and
 * factories, with our additions. It has caches of its own, so that the additions never reach a
 * value outside a schema.
 */
final class Inside {
  private record Writer(DefaultSerializerProvider blueprint, SerializerFactory factory) {}

  /** A call's settings, and what they become in here. */
  private record Settings<C>(C outer, C inner) {}

  private final StructCodec<?> schema;
  private final ObjectMapper owner;

  // These are made on first use, when Jackson holds no lock. A race only repeats the work.
  private volatile @Nullable SchemaIntrospector introspector;
  private volatile @Nullable Writer writer;
  private volatile @Nullable DefaultDeserializationContext reader;
  private volatile @Nullable Settings<SerializationConfig> writing;
  private volatile @Nullable Settings<DeserializationConfig> reading;

  Inside(StructCodec<?> schema, ObjectMapper owner) {
    this.schema = schema;
    this.owner = owner;
  }

  static boolean is(MapperConfig<?> config) {
    return config.getAnnotationIntrospector() instanceof SchemaIntrospector;
  }

  StructCodec<?> schema() {
    return schema;
  }

  boolean holdsSecrets() {
    return Objects.requireNonNull(introspector).types().holdsSecrets();
  }

  SerializerProvider enter(SerializerProvider outer) {
    Writer known = writer;
    if (known == null) {
      known = newWriter((DefaultSerializerProvider) outer);
      writer = known;
    }
    Settings<SerializationConfig> settings = writing;
    if (settings == null || !settings.outer().equals(outer.getConfig())) {
      settings = new Settings<>(outer.getConfig(), extended(outer.getConfig()));
      writing = settings;
    }
    return known.blueprint().createInstance(settings.inner(), known.factory());
  }

  DeserializationContext enter(DeserializationContext outer, JsonParser in) {
    DefaultDeserializationContext known = reader;
    if (known == null) {
      known = newReader((DefaultDeserializationContext) outer);
      reader = known;
    }
    Settings<DeserializationConfig> settings = reading;
    if (settings == null || !settings.outer().equals(outer.getConfig())) {
      settings = new Settings<>(outer.getConfig(), extended(outer.getConfig()));
      reading = settings;
    }
    return known.createInstance(settings.inner(), in, Protected.injectables(outer));
  }

  private Writer newWriter(DefaultSerializerProvider outer) {
    SerializationConfig config = outer.getConfig();
    SerializerFactory factory = Protected.factory(outer);
    DefaultSerializerProvider plain = outer.createInstance(config, factory);
    // A provider cannot tell what its mapper reads.
    DeserializationContext reads =
        ((DefaultDeserializationContext) owner.getDeserializationContext())
            .createDummyInstance(owner.getDeserializationConfig());
    Gaps gaps = gaps(config, plain, reads);
    return new Writer(plain.withCaches(config.getCacheProvider()), Writing.extend(factory, gaps));
  }

  private DefaultDeserializationContext newReader(DefaultDeserializationContext outer) {
    DeserializationConfig config = outer.getConfig();
    DefaultDeserializationContext plain = outer.createDummyInstance(config);
    Gaps gaps = gaps(config, null, plain);
    return new Reading(plain.withCaches(config.getCacheProvider()), extended(config), gaps)
        .context();
  }

  private Gaps gaps(
      MapperConfig<?> config, @Nullable SerializerProvider writes, DeserializationContext reads) {
    Gaps gaps = new Gaps(new Types(schema, config), owner.getSerializationConfig(), writes, reads);
    introspector = new SchemaIntrospector(config.getAnnotationIntrospector(), gaps);
    return gaps;
  }

  /** If the user has turned annotations off, ours adds to an introspector that finds none. */
  private <C extends MapperConfigBase<?, C>> C extended(C config) {
    return config.with(MapperFeature.USE_ANNOTATIONS).with(introspector);
  }
}
