package dev.tuplesmith.processor.internal.mirrors;

import com.palantir.javapoet.ClassName;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Small questions about elements and annotations. */
public final class Mirrors {
  public static final String SCHEMA = "dev.tuplesmith.annotations.StreamSchema";
  public static final String FIELD = "dev.tuplesmith.annotations.StreamField";
  public static final String DEFAULT = "dev.tuplesmith.annotations.Default";
  public static final String OPAQUE = "dev.tuplesmith.annotations.Opaque";

  private Mirrors() {}

  public static String qualifiedName(TypeElement type) {
    return type.getQualifiedName().toString();
  }

  public static String simpleName(Element element) {
    return element.getSimpleName().toString();
  }

  public static boolean isSchema(TypeElement type) {
    return annotation(type, SCHEMA).isPresent();
  }

  /** {@code Outer.Inner} gives {@code Outer_InnerTuple}. */
  public static ClassName generatedName(TypeElement schema) {
    ClassName name = ClassName.get(schema);
    return ClassName.get(name.packageName(), String.join("_", name.simpleNames()) + "Tuple");
  }

  /** What encloses a member or a type. */
  public static Element owner(Element element) {
    return Objects.requireNonNull(element.getEnclosingElement());
  }

  public static TypeElement outermost(Element element) {
    Element outer = owner(element);
    return element instanceof TypeElement type && !(outer instanceof TypeElement)
        ? type
        : outermost(outer);
  }

  /** How an error names a member: {@code Page.url}. */
  public static String describe(Element member) {
    return owner(member).getSimpleName() + "." + member.getSimpleName();
  }

  public static boolean isInner(TypeElement type) {
    return type.getKind() == ElementKind.CLASS
        && type.getNestingKind().isNested()
        && !type.getModifiers().contains(Modifier.STATIC);
  }

  public static boolean isPublic(TypeElement type) {
    return type.getModifiers().contains(Modifier.PUBLIC)
        && (!(type.getEnclosingElement() instanceof TypeElement outer) || isPublic(outer));
  }

  public static boolean isVisibleFrom(String packageName, TypeElement type) {
    return ClassName.get(type).packageName().equals(packageName)
        ? !isPrivate(type)
        : isPublic(type);
  }

  private static boolean isPrivate(TypeElement type) {
    return type.getModifiers().contains(Modifier.PRIVATE)
        || (type.getEnclosingElement() instanceof TypeElement outer && isPrivate(outer));
  }

  public static TypeElement typeOf(AnnotationMirror annotation) {
    return (TypeElement) annotation.getAnnotationType().asElement();
  }

  public static Optional<AnnotationMirror> annotation(Element element, String name) {
    return element.getAnnotationMirrors().stream()
        .filter(mirror -> qualifiedName(typeOf(mirror)).equals(name))
        .<AnnotationMirror>map(mirror -> mirror)
        .findFirst();
  }
}
