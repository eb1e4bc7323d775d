package dev.tuplesmith.processor.parse;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.TypeName;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.AnnotatedConstruct;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/**
 * The places in one type that carry any annotation called {@code Nullable}. A place is a path as
 * class files write it: {@code 0;} for a type argument, {@code [} for an array's element, {@code *}
 * for a wildcard's bound.
 */
final class NullMarks {
  private final Set<String> paths = new HashSet<>();
  private final Map<String, AnnotationSpec> visibleAnnotations = new HashMap<>();

  static List<TypeElement> nullablesOn(AnnotatedConstruct construct) {
    return construct.getAnnotationMirrors().stream()
        .map(Mirrors::typeOf)
        .filter(annotation -> annotation.getSimpleName().contentEquals("Nullable"))
        .toList();
  }

  void addPaths(List<String> more) {
    paths.addAll(more);
  }

  void addFrom(TypeMirror type) {
    addFrom(type, "");
  }

  private void addFrom(TypeMirror type, String path) {
    for (TypeElement annotation : nullablesOn(type)) {
      paths.add(path);
      if (Mirrors.isPublic(annotation)) {
        visibleAnnotations.put(path, AnnotationSpec.builder(Mirrors.className(annotation)).build());
      }
    }
    switch (type.getKind()) {
      case ARRAY -> addFrom(((ArrayType) type).getComponentType(), path + "[");
      case WILDCARD -> {
        TypeMirror bound = ((WildcardType) type).getExtendsBound();
        if (bound != null) {
          addFrom(bound, path + "*");
        }
      }
      case DECLARED -> {
        List<? extends TypeMirror> arguments = ((DeclaredType) type).getTypeArguments();
        for (int i = 0; i < arguments.size(); i++) {
          addFrom(arguments.get(i), path + i + ";");
        }
      }
      default -> {}
    }
  }

  boolean has(String path) {
    return paths.contains(path);
  }

  /**
   * The name with the user's own annotation, so that their null checker can read generated code.
   */
  TypeName annotate(TypeName name, String path) {
    AnnotationSpec annotation = visibleAnnotations.get(path);
    return annotation == null || name.isAnnotated() ? name : name.annotated(annotation);
  }
}
