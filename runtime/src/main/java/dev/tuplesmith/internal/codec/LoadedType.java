package dev.tuplesmith.internal.codec;

import dev.tuplesmith.internal.type.Kind;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A type as a loaded class declares it, to be compared with the codec that was compiled for it.
 *
 * @param arguments of an array, its component; none if the type is raw
 */
public record LoadedType(Class<?> raw, List<LoadedType> arguments) {
  private static final LoadedType UNKNOWN = of(Object.class);

  public static LoadedType of(Class<?> raw) {
    return new LoadedType(raw, List.of());
  }

  /** Whether this field is part of its object's value. */
  public static boolean travels(Field field) {
    return (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0
        && !field.isSynthetic();
  }

  /** The type of a member that this type declares or inherits from the owner. */
  public LoadedType member(Class<?> owner, Type declared) {
    return as(owner).resolve(declared);
  }

  /** Whether what the codec reads is of this type, down to the elements of its containers. */
  public boolean holds(Codec<?> codec) {
    if (!MethodType.methodType(raw).wrap().returnType().isAssignableFrom(codec.javaType())) {
      return false;
    }
    Kind kind = codec.kind();
    List<LoadedType> parts = List.of();
    if (kind == Kind.NULLABLE) {
      parts = List.of(this);
    } else if (kind == Kind.ARRAY) {
      parts = arguments;
    } else if (kind.isCollectionOrMap()) {
      parts = as(kind == Kind.MAP ? Map.class : Collection.class).arguments;
    }
    List<LoadedType> known = parts;
    return IntStream.range(0, known.size()).allMatch(i -> known.get(i).holds(codec.parts().get(i)));
  }

  private LoadedType as(Class<?> ancestor) {
    if (raw == ancestor) {
      return this;
    }
    return Stream.concat(
            Stream.ofNullable(raw.getGenericSuperclass()), Stream.of(raw.getGenericInterfaces()))
        .map(this::resolve)
        .filter(parent -> ancestor.isAssignableFrom(parent.raw))
        .findFirst()
        .map(parent -> parent.as(ancestor))
        .orElse(UNKNOWN);
  }

  private LoadedType resolve(Type type) {
    if (type instanceof Class<?> plain) {
      return of(plain);
    } else if (type instanceof ParameterizedType generic) {
      return new LoadedType(
          (Class<?>) generic.getRawType(),
          Stream.of(generic.getActualTypeArguments()).map(this::resolve).toList());
    } else if (type instanceof GenericArrayType array) {
      LoadedType component = resolve(array.getGenericComponentType());
      return new LoadedType(component.raw.arrayType(), List.of(component));
    } else if (type instanceof WildcardType wildcard) {
      return resolve(wildcard.getUpperBounds()[0]);
    }
    int index = List.<Type>of(raw.getTypeParameters()).indexOf(type);
    return index >= 0 && index < arguments.size() ? arguments.get(index) : UNKNOWN;
  }
}
