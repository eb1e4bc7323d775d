package dev.tuplesmith.processor.parse;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Small questions about elements and annotations. */
final class Mirrors {
  static final String SCHEMA = "dev.tuplesmith.annotations.StreamSchema";
  static final String FIELD = "dev.tuplesmith.annotations.StreamField";
  static final String DEFAULT = "dev.tuplesmith.annotations.Default";
  static final String OPAQUE = "dev.tuplesmith.annotations.Opaque";

  private Mirrors() {}

  static String qualifiedName(TypeElement type) {
    return type.getQualifiedName().toString();
  }

  static String simpleName(Element element) {
    return element.getSimpleName().toString();
  }

  static boolean isSchema(TypeElement type) {
    return annotation(type, SCHEMA).isPresent();
  }

  /** {@code Outer.Inner} gives {@code Outer_InnerTuple}. */
  static ClassName generatedName(TypeElement schema) {
    ClassName name = ClassName.get(schema);
    return ClassName.get(name.packageName(), String.join("_", name.simpleNames()) + "Tuple");
  }

  /** What encloses a member or a type. */
  static Element owner(Element element) {
    return Objects.requireNonNull(element.getEnclosingElement());
  }

  static TypeElement outermost(Element element) {
    Element outer = owner(element);
    return element instanceof TypeElement type && !(outer instanceof TypeElement)
        ? type
        : outermost(outer);
  }

  /** How an error names a member: {@code Page.url}. */
  static String describe(Element member) {
    return owner(member).getSimpleName() + "." + member.getSimpleName();
  }

  static boolean isInner(TypeElement type) {
    return type.getKind() == ElementKind.CLASS
        && type.getNestingKind().isNested()
        && !type.getModifiers().contains(Modifier.STATIC);
  }

  static boolean isPublic(TypeElement type) {
    return type.getModifiers().contains(Modifier.PUBLIC)
        && (!(type.getEnclosingElement() instanceof TypeElement outer) || isPublic(outer));
  }

  static boolean isVisibleFrom(String packageName, TypeElement type) {
    return ClassName.get(type).packageName().equals(packageName)
        ? !isPrivate(type)
        : isPublic(type);
  }

  private static boolean isPrivate(TypeElement type) {
    return type.getModifiers().contains(Modifier.PRIVATE)
        || (type.getEnclosingElement() instanceof TypeElement outer && isPrivate(outer));
  }

  static TypeElement typeOf(AnnotationMirror annotation) {
    return (TypeElement) annotation.getAnnotationType().asElement();
  }

  static Optional<AnnotationMirror> annotation(Element element, String name) {
    return element.getAnnotationMirrors().stream()
        .filter(mirror -> qualifiedName(typeOf(mirror)).equals(name))
        .<AnnotationMirror>map(mirror -> mirror)
        .findFirst();
  }

  /** The value of an annotation's member, if the user wrote one. */
  static Optional<Object> value(AnnotationMirror annotation, String member) {
    return annotation.getElementValues().entrySet().stream()
        .filter(entry -> entry.getKey().getSimpleName().contentEquals(member))
        .map(entry -> entry.getValue().getValue())
        .findFirst();
  }

  /** The value of a string or enum member, or the empty string. */
  static String text(AnnotationMirror annotation, String member) {
    return value(annotation, member).map(Mirrors::asText).orElse("");
  }

  static List<String> texts(AnnotationMirror annotation, String member) {
    Object value = value(annotation, member).orElse(List.of());
    // ECJ does not wrap a single value that was written without braces.
    return value instanceof List<?> values
        ? values.stream().map(each -> asText(((AnnotationValue) each).getValue())).toList()
        : List.of(asText(value));
  }

  /** Whether a string in the annotation comes from a constant that does not exist yet. */
  static boolean isUnresolved(AnnotationMirror annotation) {
    return annotation.getElementValues().keySet().stream()
        .anyMatch(member -> texts(annotation, simpleName(member)).contains("<error>"));
  }

  private static String asText(Object value) {
    return (value instanceof Element constant ? constant.getSimpleName() : value).toString();
  }
}
