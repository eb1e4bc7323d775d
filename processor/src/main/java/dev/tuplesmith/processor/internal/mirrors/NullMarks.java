package dev.tuplesmith.processor.internal.mirrors;

import static java.lang.annotation.ElementType.FIELD;
import static java.lang.annotation.ElementType.METHOD;
import static java.lang.annotation.ElementType.PARAMETER;
import static java.lang.annotation.ElementType.RECORD_COMPONENT;
import static java.lang.annotation.ElementType.TYPE_USE;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.tuplesmith.processor.internal.compilers.AnnotationValues;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.AnnotatedConstruct;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;

/**
 * The places in one type that carry any annotation called {@code Nullable}. A place is a path as
 * class files write it: {@code 0;} for a type argument, {@code [} for an array's element, {@code *}
 * for a wildcard's bound.
 */
public final class NullMarks {
  private final Set<String> paths = new HashSet<>();
  private final Map<String, AnnotationSpec> visibleAnnotations = new HashMap<>();

  private static List<TypeElement> nullablesOn(AnnotatedConstruct construct) {
    return construct.getAnnotationMirrors().stream()
        .map(Mirrors::typeOf)
        .filter(annotation -> annotation.getSimpleName().contentEquals("Nullable"))
        .toList();
  }

  /** Those on the declaration itself. ECJ also shows there the ones that belong to its type. */
  public static List<TypeElement> nullablesOnDeclaration(Element declaration) {
    return nullablesOn(declaration).stream()
        .filter(
            annotation ->
                Stream.of(METHOD, FIELD, RECORD_COMPONENT)
                    .anyMatch(site -> appliesTo(annotation, site)))
        .toList();
  }

  /** Those to put on generated methods and parameters. A type's name already holds its own. */
  public static List<TypeElement> markersOf(Element declaration) {
    return nullablesOn(declaration).stream()
        .filter(each -> appliesTo(each, METHOD) && appliesTo(each, PARAMETER))
        .filter(each -> !appliesTo(each, TYPE_USE) && canRepeat(each))
        .toList();
  }

  private static boolean appliesTo(TypeElement annotation, ElementType site) {
    return Mirrors.annotation(annotation, Target.class.getName())
        .map(target -> AnnotationValues.texts(target, "value").contains(site.name()))
        .orElse(site != TYPE_USE);
  }

  private static boolean canRepeat(TypeElement annotation) {
    return Mirrors.isPublic(annotation)
        && Mirrors.annotation(annotation, Deprecated.class.getName()).isEmpty()
        && ElementFilter.methodsIn(annotation.getEnclosedElements()).stream()
            .allMatch(member -> member.getDefaultValue() != null);
  }

  public void addPaths(List<String> more) {
    paths.addAll(more);
  }

  public void addFrom(TypeMirror type) {
    addFrom(type, "");
  }

  private void addFrom(TypeMirror type, String path) {
    for (TypeElement annotation : nullablesOn(type)) {
      paths.add(path);
      if (canRepeat(annotation)) {
        visibleAnnotations.put(path, AnnotationSpec.builder(ClassName.get(annotation)).build());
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

  public boolean has(String path) {
    return paths.contains(path);
  }

  /**
   * The name with the user's own annotation, so that their null checker can read generated code.
   */
  public TypeName annotate(TypeName name, String path) {
    AnnotationSpec annotation = visibleAnnotations.get(path);
    return annotation == null || name.isAnnotated() ? name : name.annotated(annotation);
  }
}
