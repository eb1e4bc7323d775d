package dev.tuplesmith.processor.internal.mirrors;

import com.palantir.javapoet.ClassName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Small questions about elements and annotations. */
public final class Mirrors {
  public static final String SCHEMA = "dev.tuplesmith.annotations.StreamSchema";
  public static final String FIELD = "dev.tuplesmith.annotations.StreamField";
  public static final String DEFAULT = "dev.tuplesmith.annotations.Default";
  public static final String OPAQUE = "dev.tuplesmith.annotations.Opaque";
  public static final String OPEN = "dev.tuplesmith.annotations.Open";
  public static final String BLANK = "dev.tuplesmith.annotations.StreamField.Blank";
  public static final String SENSITIVE = "dev.tuplesmith.annotations.Sensitive";
  public static final String SUBTYPES = "dev.tuplesmith.annotations.Subtypes";
  public static final String ADAPTERS = "dev.tuplesmith.annotations.Adapters";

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

  public static boolean isPrivate(TypeElement type) {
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

  public static boolean isAbstract(Element element) {
    return element.getKind().isInterface() || element.getModifiers().contains(Modifier.ABSTRACT);
  }

  /** The element and all that enclose it, up to its module. */
  public static Stream<Element> outwardsFrom(Element element) {
    return Stream.iterate(element, Objects::nonNull, Element::getEnclosingElement);
  }

  /** The class and its superclasses but {@code Object} and {@code Record}, the topmost first. */
  public static List<TypeElement> lineageOf(TypeElement type) {
    List<TypeElement> lineage = new ArrayList<>();
    TypeElement each = type;
    while (each != null && !qualifiedName(each).matches("java\\.lang\\.(Object|Record)")) {
      lineage.add(0, each);
      TypeMirror parent = each.getSuperclass();
      each =
          parent.getKind() == TypeKind.DECLARED
              ? (TypeElement) ((DeclaredType) parent).asElement()
              : null;
    }
    return lineage;
  }

  /** The fields that a class declares and that hold its state: neither static nor transient. */
  public static List<VariableElement> stateOf(TypeElement type) {
    return ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
        .filter(
            field ->
                Collections.disjoint(
                    field.getModifiers(), Set.of(Modifier.STATIC, Modifier.TRANSIENT)))
        .toList();
  }
}
