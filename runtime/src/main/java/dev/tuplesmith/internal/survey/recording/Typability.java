package dev.tuplesmith.internal.survey.recording;

import dev.tuplesmith.internal.codec.LoadedType;
import dev.tuplesmith.internal.codec.builtin.BuiltIns;
import dev.tuplesmith.internal.codec.builtin.Scalars;
import dev.tuplesmith.internal.codec.classes.LocalField;
import dev.tuplesmith.internal.codec.value.Hooks;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Foretells from a loaded class whether the processor will take it as a field's type. In doubt it
 * says no, since an opaque field always compiles. {@code DraftCommandTest} holds it to the
 * processor.
 */
final class Typability {
  private static final Set<String> MESSAGES =
      Set.of(
          "com.google.protobuf.MessageLite",
          "org.apache.avro.specific.SpecificRecord",
          "org.apache.thrift.TBase");

  /** Well under the processor's limit on the types in one schema. */
  private static final int MAX_CLASSES = 200;

  private final Set<List<?>> visited = new HashSet<>();

  private Typability() {}

  static Optional<String> flawOf(Class<?> type) {
    return needsOpen(type) ? Optional.empty() : new Typability().flawOf(type, false);
  }

  static boolean isJdk(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    return loader == null || loader.equals(ClassLoader.getPlatformClassLoader());
  }

  static boolean isBuiltIn(Class<?> type) {
    return type.isPrimitive()
        || BuiltIns.has(type)
        || Scalars.all().stream().anyMatch(scalar -> scalar.javaType() == type);
  }

  static boolean isPublic(Class<?> type) {
    return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getDeclaringClass)
        .allMatch(each -> Modifier.isPublic(each.getModifiers()));
  }

  static boolean needsOpen(Class<?> type) {
    return Modifier.isAbstract(type.getModifiers())
        && !(type.isEnum()
            || type.isArray()
            || isSealed(type)
            || isBuiltIn(type)
            || isContainer(type));
  }

  /** Whether it travels as its elements. */
  static boolean isContainer(Class<?> type) {
    boolean isLibrarys =
        isJdk(type)
            || type.getName().startsWith("com.google.common.collect.")
            || type.getName().startsWith("dev.tuplesmith.wire.");
    return (Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type))
        && (isLibrarys || isUsersContainer(type));
  }

  static boolean isUsersContainer(Class<?> type) {
    return !isJdk(type)
        && !Modifier.isAbstract(type.getModifiers())
        && lineage(type)
            .filter(
                each -> Collection.class.isAssignableFrom(each) || Map.class.isAssignableFrom(each))
            .anyMatch(each -> isJdk(each) && !Modifier.isAbstract(each.getModifiers()));
  }

  /** Those that travel, outside the JDK's classes. */
  static Stream<Field> fieldsOf(Class<?> type) {
    return lineage(type)
        .filter(each -> !isJdk(each))
        .flatMap(each -> Stream.of(each.getDeclaredFields()))
        .filter(LoadedType::travels);
  }

  private static Stream<Class<?>> lineage(Class<?> type) {
    return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass);
  }

  private static boolean isSealed(Class<?> type) {
    return type.isSealed() && !isJdk(type) && !type.isEnum();
  }

  private Optional<String> flawOf(Type type, boolean inClass) {
    if (type instanceof ParameterizedType generic) {
      return first(
          Stream.concat(
              Stream.of(generic.getRawType()), Stream.of(generic.getActualTypeArguments())),
          inClass);
    } else if (type instanceof GenericArrayType array) {
      return flawOf(array.getGenericComponentType(), inClass);
    } else if (!visited.add(List.of(type, inClass))) {
      return Optional.empty();
    } else if (visited.size() > MAX_CLASSES) {
      return Optional.of("it leads to more than " + MAX_CLASSES + " other types");
    } else if (type instanceof WildcardType wildcard) {
      return first(Stream.of(wildcard.getUpperBounds()), inClass);
    }
    return type instanceof TypeVariable<?> variable
        ? first(Stream.of(variable.getBounds()), inClass)
        : flawOfClass((Class<?>) type, inClass);
  }

  private Optional<String> first(Stream<Type> types, boolean inClass) {
    return types.flatMap(each -> flawOf(each, inClass).stream()).findFirst();
  }

  private Optional<String> flawOfClass(Class<?> type, boolean inClass) {
    if (type.isArray()) {
      return flawOf(type.getComponentType(), inClass);
    } else if (!inClass && visited.size() > 1 && !isPublic(type)) {
      return because(type, "is not public");
    } else if (type.isEnum() || type == Object.class || isBuiltIn(type) || isMessage(type)) {
      return Optional.empty();
    } else if (type == Optional.class || needsOpen(type)) {
      return inClass ? Optional.empty() : because(type, "stands in a record");
    } else if (isContainer(type)) {
      return flawOfContainer(type, inClass);
    } else if (type.isRecord() && !inClass && type.getTypeParameters().length > 0) {
      return because(type, "is a generic record");
    }
    if (isJdk(type)) {
      return inClass ? Optional.empty() : because(type, "belongs to the JDK");
    } else if (lineage(type).anyMatch(Hooks::isInner)) {
      return because(type, "is an inner class");
    } else if (fieldsOf(type).anyMatch(LocalField::isLocal) && !Hooks.hasEmptyConstructor(type)) {
      return because(type, "has a lock or a logger, and no constructor without parameters");
    }
    Stream<Type> cases = isSealed(type) ? Stream.of(type.getPermittedSubclasses()) : Stream.empty();
    return first(cases, inClass)
        .or(() -> first(fieldsOf(type).map(Field::getGenericType), inClass || !type.isRecord()));
  }

  private Optional<String> flawOfContainer(Class<?> type, boolean inClass) {
    if (isJdk(type)
        || type.getName()
            .matches("com\\.google\\.common\\.collect\\.Immutable(Sorted|Bi)?(List|Set|Map)")) {
      return Optional.empty();
    } else if (!isUsersContainer(type)) {
      return because(type, "is a collection with fields of its own");
    } else if (fieldsOf(type).findAny().isPresent()) {
      return Optional.empty();
    }
    return first(
        lineage(type).filter(each -> !isJdk(each)).map(Class::getGenericSuperclass), inClass);
  }

  private static boolean isMessage(Class<?> type) {
    return !Modifier.isAbstract(type.getModifiers()) && isPublic(type) && implementsMessage(type);
  }

  private static boolean implementsMessage(Class<?> type) {
    return MESSAGES.contains(type.getName())
        || Stream.concat(
                Stream.ofNullable(type.getSuperclass()), Stream.<Class<?>>of(type.getInterfaces()))
            .anyMatch(Typability::implementsMessage);
  }

  private static Optional<String> because(Class<?> type, String flaw) {
    return Optional.of(type.getTypeName() + " " + flaw);
  }
}
