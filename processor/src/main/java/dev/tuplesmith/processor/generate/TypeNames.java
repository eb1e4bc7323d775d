package dev.tuplesmith.processor.generate;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;

/** The erased forms of a type's name. */
final class TypeNames {
  static final TypeName ANY = WildcardTypeName.subtypeOf(Object.class);

  private TypeNames() {}

  /** The type as a class literal needs it. */
  static TypeName erasure(TypeName type) {
    if (type instanceof ArrayTypeName array) {
      return ArrayTypeName.of(erasure(array.componentType()));
    }
    return (type instanceof ParameterizedTypeName generic ? generic.rawType() : type)
        .withoutAnnotations();
  }

  /** Whether a cast to the type is checked in full. */
  static boolean isReifiable(TypeName type) {
    if (type instanceof ArrayTypeName array) {
      return isReifiable(array.componentType());
    }
    // An inner class has no arguments of its own to show that its outer class has some.
    return !(type instanceof ParameterizedTypeName generic)
        || (!generic.typeArguments().isEmpty()
            && generic.typeArguments().stream().allMatch(ANY::equals));
  }

  /** What {@link Class#getTypeName} gives. */
  static String binaryName(TypeName type) {
    TypeName erased = erasure(type);
    if (erased instanceof ArrayTypeName array) {
      return binaryName(array.componentType()) + "[]";
    }
    return erased instanceof ClassName name ? name.reflectionName() : erased.toString();
  }

  /** What {@link Class#getSimpleName} gives. */
  static String classSimpleName(TypeName type) {
    return erasure(type) instanceof ArrayTypeName array
        ? classSimpleName(array.componentType()) + "[]"
        : simpleName(type);
  }

  /** The simple name of a class or of a generic type's class. */
  static String simpleName(TypeName type) {
    TypeName erased = erasure(type);
    if (erased instanceof ArrayTypeName array) {
      return simpleName(array.componentType()) + "Array";
    }
    return erased instanceof ClassName name ? name.simpleName() : erased.toString();
  }
}
