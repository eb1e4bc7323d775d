package dev.tuplesmith.jackson;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.introspect.AnnotatedClass;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import com.fasterxml.jackson.databind.util.ClassUtil;
import dev.tuplesmith.Schema;
import dev.tuplesmith.internal.codec.StructCodec;
import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** Decides which classes the module takes from Jackson, and finds their schemas. */
final class Schemas {
  private Schemas() {}

  static @Nullable StructCodec<?> toRead(BeanDescription bean) {
    StructCodec<?> schema = declaredBy(bean.getBeanClass());
    return schema == null || hasOwnValue(bean.getClassInfo()) ? null : schema;
  }

  /** Jackson asks for the class of the value, which may only implement a schema. */
  static @Nullable StructCodec<?> toWrite(BeanDescription bean) {
    Class<?> type = bean.getBeanClass();
    List<StructCodec<?>> schemas =
        Stream.concat(Stream.of(type), ClassUtil.findRawSuperTypes(type, null, false).stream())
            .<StructCodec<?>>flatMap(each -> Stream.ofNullable(declaredBy(each)))
            .toList();
    if (schemas.isEmpty() || hasOwnValue(bean.getClassInfo())) {
      return null;
    }
    for (StructCodec<?> schema : schemas) {
      if (schema.implementation() == type || schema.javaType() == type) {
        return schema;
      }
    }
    return schemas.stream()
        .filter(schema -> schemas.stream().allMatch(other -> isKindOf(schema, other)))
        .filter(schema -> schema.javaType().isInterface() && holdsAllOf(schema, bean))
        .findFirst()
        .orElse(null);
  }

  /** Whether {@code @JsonValue} names what stands for the whole object. */
  static boolean hasOwnValue(AnnotatedClass type) {
    return Stream.of(type.memberMethods(), type.fields())
        .flatMap(members -> StreamSupport.stream(members.spliterator(), false))
        .anyMatch(member -> member.hasAnnotation(JsonValue.class));
  }

  private static boolean isKindOf(StructCodec<?> schema, StructCodec<?> parent) {
    return parent.javaType().isAssignableFrom(schema.javaType());
  }

  /** Whether Jackson sees nothing in a user's implementation that the schema would drop. */
  private static boolean holdsAllOf(StructCodec<?> schema, BeanDescription bean) {
    Set<String> accessors = new HashSet<>();
    Stream.of(schema.javaType().getMethods()).forEach(method -> accessors.add(method.getName()));
    return bean.findProperties().stream()
        .filter(BeanPropertyDefinition::couldSerialize)
        .allMatch(property -> accessors.contains(property.getAccessor().getName()));
  }

  private static @Nullable StructCodec<?> declaredBy(Class<?> type) {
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
