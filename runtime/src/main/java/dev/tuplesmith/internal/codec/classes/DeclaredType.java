package dev.tuplesmith.internal.codec.classes;

import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Spells a loaded field's type as the processor spelt it for {@code Field.declaredAs}. */
final class DeclaredType {
  private final Map<Type, Type> arguments = new HashMap<>();

  /** For the fields of this class and of its superclasses. */
  DeclaredType(Class<?> owner) {
    for (Class<?> type = owner; type != null; type = type.getSuperclass()) {
      if (type.getGenericSuperclass() instanceof ParameterizedType parent) {
        Type[] variables = ((Class<?>) parent.getRawType()).getTypeParameters();
        for (int i = 0; i < variables.length; i++) {
          arguments.put(variables[i], parent.getActualTypeArguments()[i]);
        }
      }
    }
  }

  String spell(Type type) {
    if (type instanceof ParameterizedType generic) {
      return Stream.concat(
              Stream.of(generic.getRawType()), Stream.of(generic.getActualTypeArguments()))
          .map(this::spell)
          .collect(Collectors.joining(" "));
    } else if (type instanceof GenericArrayType array) {
      return spell(array.getGenericComponentType()) + "[]";
    } else if (type instanceof WildcardType wildcard) {
      Type[] lower = wildcard.getLowerBounds();
      Type bound = lower.length > 0 ? lower[0] : wildcard.getUpperBounds()[0];
      return bound == Object.class ? "?" : "? " + spell(bound);
    } else if (type instanceof Class<?> plain) {
      return plain.getSimpleName();
    }
    Type argument = arguments.get(type);
    return argument == null ? type.getTypeName() : spell(argument);
  }
}
