package dev.tuplesmith.jackson;

import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import com.fasterxml.jackson.databind.util.ClassUtil;
import dev.tuplesmith.Schema;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.codec.factory.Codecs;
import dev.tuplesmith.internal.json.tree.JsonScalars;
import dev.tuplesmith.internal.type.Kind;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the schemas that have been met say of the classes in them. It is thread-safe. */
final class Types {
  private final MapperConfig<?> config;
  private final Map<Class<?>, Codec<?>> codecs = new ConcurrentHashMap<>();
  private final Set<Class<?>> asked = ConcurrentHashMap.newKeySet();
  private volatile boolean holdsSecrets;

  Types(StructCodec<?> root, MapperConfig<?> config) {
    this.config = config;
    add(root);
  }

  private void add(StructCodec<?> schema) {
    if (schema.holdsSecrets()) {
      holdsSecrets = true;
    }
    for (Codec<?> each : schema.reachable()) {
      classesOf(each).forEach(type -> codecs.putIfAbsent(type, each));
    }
  }

  private static List<Class<?>> classesOf(Codec<?> type) {
    return switch (type.kind()) {
      case STRUCT -> List.of(type.javaType(), ((StructCodec<?>) type).implementation());
      case SEALED, ADAPTED, THRIFT, MESSAGE -> List.of(type.javaType());
      case SCALAR, ENUM, NULLABLE, LIST, SET, ARRAY, MAP, OPEN, OPAQUE, SERIALIZED -> List.of();
    };
  }

  boolean holdsSecrets() {
    return holdsSecrets;
  }

  @Nullable Codec<?> codecOf(Class<?> type) {
    if (JsonScalars.isTime(type)) {
      boolean isRegion = type.getSuperclass() == ZoneId.class && type != ZoneOffset.class;
      return isRegion ? Codecs.scalar(ZoneId.class) : Codecs.scalar(type);
    }
    if (!asked.contains(type)) {
      // An open field may hold any schema.
      StructCodec<?> schema = schemaOf(type, config);
      if (schema != null) {
        codecs.putIfAbsent(type, schema);
        add(schema);
      }
      asked.add(type);
    }
    return Stream.concat(Stream.of(type), ClassUtil.findRawSuperTypes(type, null, false).stream())
        .<Codec<?>>flatMap(each -> Stream.ofNullable(codecs.get(each)))
        .filter(codec -> codec == codecs.get(type) || codec.kind() == Kind.ADAPTED)
        .findFirst()
        .orElse(null);
  }

  @Nullable StructCodec<?> structOf(Class<?> type) {
    return codecOf(type) instanceof StructCodec<?> struct ? struct : null;
  }

  /** The field that has this Java name in the class, or in a struct that inherits from it. */
  Optional<Field> fieldOf(Class<?> declaring, String javaName, Predicate<StructCodec<?>> among) {
    return Stream.concat(
            Stream.ofNullable(codecOf(declaring)),
            codecs.values().stream().filter(each -> declaring.isAssignableFrom(each.javaType())))
        .flatMap(
            each ->
                each instanceof StructCodec<?> struct && among.test(struct)
                    ? Stream.ofNullable(field(struct, javaName))
                    : Stream.<Field>empty())
        .findFirst();
  }

  static @Nullable Field field(StructCodec<?> struct, String javaName) {
    return struct.fields().stream()
        .filter(field -> field.javaName().equals(javaName))
        .findFirst()
        .orElse(null);
  }

  /** Whether the struct is a schema whose values are of a generated class. */
  static boolean isGenerated(StructCodec<?> struct) {
    return struct.javaType().isInterface() && declaredBy(struct.javaType()) != null;
  }

  /** The schema that a class is, or that it implements and adds nothing to. */
  static @Nullable StructCodec<?> schemaOf(Class<?> type, MapperConfig<?> config) {
    StructCodec<?> own = declaredBy(type);
    if (own != null) {
      return own;
    }
    List<StructCodec<?>> schemas =
        ClassUtil.findRawSuperTypes(type, null, false).stream()
            .<StructCodec<?>>flatMap(each -> Stream.ofNullable(declaredBy(each)))
            .toList();
    for (StructCodec<?> schema : schemas) {
      Class<?> declared = schema.javaType();
      if (schema.implementation() == type
          || (declared.isInterface()
              && schemas.stream().allMatch(other -> other.javaType().isAssignableFrom(declared))
              && addsNothing(type, declared, config))) {
        return schema;
      }
    }
    return null;
  }

  private static boolean addsNothing(Class<?> type, Class<?> schema, MapperConfig<?> config) {
    List<String> accessors = Stream.of(schema.getMethods()).map(Method::getName).toList();
    return config instanceof SerializationConfig writing
        && writing.introspect(config.constructType(type)).findProperties().stream()
            .filter(BeanPropertyDefinition::couldSerialize)
            .allMatch(property -> accessors.contains(property.getAccessor().getName()));
  }

  static @Nullable StructCodec<?> declaredBy(Class<?> type) {
    String name = type.getCanonicalName();
    if (type.getClassLoader() == null || name == null || type.isArray()) {
      return null;
    }
    int simple = type.getPackageName().isEmpty() ? 0 : type.getPackageName().length() + 1;
    String generated =
        name.substring(0, simple) + name.substring(simple).replace('.', '_') + "Tuple";
    try {
      java.lang.reflect.Field constant =
          Class.forName(generated, false, type.getClassLoader()).getDeclaredField("SCHEMA");
      if (constant.getType() != Schema.class || !Modifier.isStatic(constant.getModifiers())) {
        return null;
      }
      constant.trySetAccessible();
      StructCodec<?> codec = ((Schema<?>) constant.get(null)).codec();
      return codec.javaType() == type ? codec : null;
    } catch (ClassNotFoundException | NoSuchFieldException notASchema) {
      return null;
    } catch (IllegalAccessException e) {
      throw new IllegalArgumentException("Open the package of " + name + " to Tuplesmith", e);
    }
  }
}
