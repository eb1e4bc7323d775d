package dev.tuplesmith.jackson;

import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import com.fasterxml.jackson.databind.util.ClassUtil;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.codec.builtin.BuiltIns;
import dev.tuplesmith.internal.codec.factory.Codecs;
import dev.tuplesmith.internal.codec.open.Tags;
import dev.tuplesmith.internal.frame.Definition;
import dev.tuplesmith.internal.frame.SchemaDirectory;
import dev.tuplesmith.internal.json.tree.JsonScalars;
import dev.tuplesmith.internal.type.Kind;
import java.lang.reflect.Method;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the schemas that have been met say of the classes in them. It is thread-safe. */
final class Types {
  private final MapperConfig<?> config;
  private final Map<Class<?>, Codec<?>> codecs = new ConcurrentHashMap<>();
  private final Set<Class<?>> asked = ConcurrentHashMap.newKeySet();

  Types(StructCodec<?> root, MapperConfig<?> config) {
    this.config = config;
    add(root);
  }

  private void add(StructCodec<?> schema) {
    for (Codec<?> each : schema.reachable()) {
      classesOf(each).forEach(type -> codecs.putIfAbsent(type, each));
    }
  }

  private static List<Class<?>> classesOf(Codec<?> type) {
    return switch (type.kind()) {
      case STRUCT ->
          Tags.isJodas(type.javaType())
              ? List.of()
              : List.of(type.javaType(), ((StructCodec<?>) type).implementation());
      // The list of an open type's subtypes is of this kind too.
      case SEALED -> type.javaType().isSealed() ? List.of(type.javaType()) : List.of();
      case ADAPTED, THRIFT, MESSAGE -> List.of(type.javaType());
      case SCALAR, ENUM, NULLABLE, LIST, SET, ARRAY, MAP, OPEN, OPAQUE, SERIALIZED -> List.of();
    };
  }

  boolean holdsSecrets() {
    return codecs.values().stream().anyMatch(Codec::holdsSecrets);
  }

  @Nullable Codec<?> codecOf(Class<?> type) {
    // An open field may hold any schema.
    StructCodec<?> schema = asked.contains(type) ? null : schemaOf(type, config);
    if (schema != null) {
      codecs.putIfAbsent(type, schema);
      add(schema);
    }
    asked.add(type);
    return Stream.concat(Stream.of(type), ClassUtil.findRawSuperTypes(type, null, false).stream())
        .<Codec<?>>flatMap(each -> Stream.ofNullable(codecs.get(each)))
        .filter(codec -> codec == codecs.get(type) || codec.kind() == Kind.ADAPTED)
        .findFirst()
        .orElseGet(() -> builtIn(type));
  }

  private static @Nullable Codec<?> builtIn(Class<?> type) {
    if (JsonScalars.isTime(type)) {
      boolean isRegion = type.getSuperclass() == ZoneId.class && type != ZoneOffset.class;
      return isRegion ? Codecs.scalar(ZoneId.class) : Codecs.scalar(type);
    } else if (Tags.isJodas(type) && Tags.hasOwn(type)) {
      return Codecs.open(type);
    }
    return BuiltIns.has(type) ? BuiltIns.of(type) : null;
  }

  @Nullable StructCodec<?> structOf(Class<?> type) {
    return codecOf(type) instanceof StructCodec<?> struct ? struct : null;
  }

  /** The class's own struct, and then those that inherit from it. */
  Stream<StructCodec<?>> heirsOf(Class<?> type) {
    return Stream.concat(
            Stream.ofNullable(codecOf(type)),
            codecs.values().stream().filter(each -> type.isAssignableFrom(each.javaType())))
        .flatMap(
            each -> each instanceof StructCodec<?> struct ? Stream.of(struct) : Stream.empty());
  }

  static Optional<Field> field(StructCodec<?> struct, String javaName) {
    return struct.fields().stream().filter(each -> each.javaName().equals(javaName)).findFirst();
  }

  /** Whether the struct is a schema whose values are of a generated class. */
  static boolean isGenerated(@Nullable StructCodec<?> struct) {
    return struct != null && struct.javaType().isInterface() && !struct.isShared();
  }

  static @Nullable StructCodec<?> declaredBy(Class<?> type) {
    Definition<?> schema = SchemaDirectory.generatedFor(type);
    return schema != null && schema.codec().javaType() == type ? schema.codec() : null;
  }

  /** The schema that a class is, or that it implements and adds nothing to. */
  static @Nullable StructCodec<?> schemaOf(Class<?> type, MapperConfig<?> config) {
    StructCodec<?> own = declaredBy(type);
    List<StructCodec<?>> all = own == null ? new SchemaDirectory().schemasOf(type) : List.of();
    if (all.isEmpty() || all.get(0).implementation() == type) {
      return all.isEmpty() ? own : all.get(0);
    }
    Class<?> nearest = all.get(0).javaType();
    List<String> accessors = Stream.of(nearest.getMethods()).map(Method::getName).toList();
    boolean addsNothing =
        config instanceof SerializationConfig
            && all.stream().allMatch(other -> other.javaType().isAssignableFrom(nearest))
            && propertiesOf(config.constructType(type), config).stream()
                .filter(BeanPropertyDefinition::couldSerialize)
                .allMatch(property -> accessors.contains(property.getAccessor().getName()));
    return addsNothing ? all.get(0) : null;
  }

  static List<BeanPropertyDefinition> propertiesOf(JavaType type, MapperConfig<?> config) {
    return config instanceof SerializationConfig writing
        ? writing.introspect(type).findProperties()
        : ((DeserializationConfig) config).introspect(type).findProperties();
  }
}
