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
import dev.tuplesmith.processor.internal.compilers.ClassFile;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.Target;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.AnnotatedConstruct;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;

/**
 * The places in one type that carry any annotation called {@code Nullable}. A place is a path as
 * class files write it: {@code 0;} for a type argument, {@code [} for an array's element, {@code *}
 * for a wildcard's bound.
 *
 * <p>In a plain class it is the other way round: a place is nullable unless it is marked non-null.
 */
public final class NullMarks {
  private final Set<String> paths = new HashSet<>();
  private final Map<String, AnnotationSpec> visibleAnnotations = new HashMap<>();

  private final Set<String> nonNullPaths = new HashSet<>();
  private boolean isInClass;
  private boolean isNullableByDefault;

  /** For the types that this plain class declares. */
  public static NullMarks inClass(TypeElement owner) {
    NullMarks marks = new NullMarks();
    marks.isInClass = true;
    marks.isNullableByDefault = !isNullMarked(owner);
    return marks;
  }

  /** For a field of a class that is non-null only in these places. */
  public static NullMarks nullableExceptAt(Collection<String> nonNullPaths) {
    NullMarks marks = new NullMarks();
    marks.isInClass = true;
    marks.isNullableByDefault = true;
    marks.addNonNullPaths(nonNullPaths);
    return marks;
  }

  /** Whether JSpecify's {@code NullMarked} covers the element. */
  public static boolean isNullMarked(Element element) {
    return Mirrors.outwardsFrom(element)
        .flatMap(each -> each.getAnnotationMirrors().stream())
        .map(annotation -> Mirrors.simpleName(Mirrors.typeOf(annotation)))
        .filter(name -> name.equals("NullMarked") || name.equals("NullUnmarked"))
        .findFirst()
        .filter("NullMarked"::equals)
        .isPresent();
  }

  /** One that only the source shows would give a class two schemas, so it does not count. */
  private static Stream<TypeElement> nonNullsOn(AnnotatedConstruct construct) {
    return construct.getAnnotationMirrors().stream()
        .map(Mirrors::typeOf)
        .filter(annotation -> ClassFile.meansNonNull(Mirrors.qualifiedName(annotation)))
        .filter(
            annotation ->
                Mirrors.annotation(annotation, Retention.class.getName())
                    .filter(retention -> AnnotationValues.text(retention, "value").equals("SOURCE"))
                    .isEmpty());
  }

  /** Adds all that a field of a class says, in its source or else in its class file. */
  public void addField(VariableElement field, Optional<ClassFile> file) {
    String name = Mirrors.simpleName(field);
    addFrom(field.asType());
    boolean isNullable = !nullablesOnDeclaration(field).isEmpty();
    boolean isNonNull = nonNullsOn(field).anyMatch(annotation -> appliesTo(annotation, FIELD));
    if (file.isPresent()) {
      ClassFile.FieldMarks marks = file.get().marksOfField(name);
      paths.addAll(marks.nullable());
      nonNullPaths.addAll(marks.nonNull());
      isNonNull |= marks.nonNull().contains(ClassFile.DECLARATION);
      isNullable |= marks.nullable().contains(ClassFile.DECLARATION);
    }
    if (isNullable) {
      paths.add("");
    } else if (isNonNull) {
      // Before an array, an annotation that fits both places also lands on the element.
      nonNullPaths.removeIf(path -> path.matches("\\[+"));
      nonNullPaths.add("");
    }
  }

  public void addNonNullPaths(Collection<String> more) {
    nonNullPaths.addAll(more);
  }

  boolean isNonNull(String path) {
    return isInClass && nonNullPaths.contains(path);
  }

  boolean isNullableByDefault() {
    return isNullableByDefault;
  }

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
    if (nonNullsOn(type).findAny().isPresent()) {
      nonNullPaths.add(path);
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
