package dev.tuplesmith.cli.port.schemas;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.tuplesmith.cli.port.source.Program;
import dev.tuplesmith.internal.survey.files.Note;
import dev.tuplesmith.internal.survey.files.SeenValues;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;

/** Turns the static types of expressions into types that a schema's field can have. */
public final class FieldTypes {
  private static final List<String> SNAPSHOTS =
      List.of("java.util.List", "java.util.Set", "java.util.Map");

  private final Program program;
  private final Types types;
  private final String packageName;

  public FieldTypes(Program program, String packageName) {
    this.program = program;
    this.packageName = packageName;
    types = program.types();
  }

  TypeMirror object() {
    return program.find("java.lang.Object").orElseThrow().asType();
  }

  public TypeMirror boxed(TypeMirror type) {
    return type.getKind().isPrimitive() ? types.boxedClass((PrimitiveType) type).asType() : type;
  }

  TypeMirror unboxed(TypeMirror type) {
    return TypeName.get(type).isBoxedPrimitive() ? types.unboxedType(type) : type;
  }

  /**
   * The narrowest class that holds all values of a type, and that the schemas' package can name.
   */
  TypeMirror declarable(TypeMirror given) {
    TypeMirror type = boxed(given);
    if (isNameable(type)) {
      return type;
    }
    if (!(types.asElement(types.erasure(type)) instanceof TypeElement element)
        || isOptional(element)) {
      return object();
    }
    return isVisible(element)
        ? types.getDeclaredType(
            element,
            element.getTypeParameters().stream()
                .map(any -> types.getWildcardType(null, null))
                .toArray(TypeMirror[]::new))
        : declarable(element.getSuperclass());
  }

  private boolean isNameable(TypeMirror type) {
    if (type instanceof ArrayType array) {
      return array.getComponentType().getKind().isPrimitive()
          || isNameable(array.getComponentType());
    }
    return type.getKind() == TypeKind.DECLARED
        && type instanceof DeclaredType declared
        && declared.asElement() instanceof TypeElement element
        && isVisible(element)
        && !isOptional(element)
        && declared.getTypeArguments().size() == element.getTypeParameters().size()
        && declared.getTypeArguments().stream().allMatch(this::isNameable);
  }

  /** In a schema, these say that the field may be absent. */
  private static boolean isOptional(TypeElement element) {
    return element.getQualifiedName().toString().startsWith("java.util.Optional");
  }

  private boolean isVisible(Element element) {
    if (!(element instanceof TypeElement type)) {
      return element.getKind() == ElementKind.PACKAGE && !element.getSimpleName().isEmpty();
    }
    boolean isNear =
        program.elements().getPackageOf(type).getQualifiedName().contentEquals(packageName);
    return (type.getModifiers().contains(Modifier.PUBLIC)
            || (isNear && !type.getModifiers().contains(Modifier.PRIVATE)))
        && type.getNestingKind() != NestingKind.ANONYMOUS
        && isVisible(requireNonNull(type.getEnclosingElement()));
  }

  /** A type that holds the values of two declarable ones. Numbers are not widened. */
  TypeMirror join(TypeMirror one, TypeMirror other) {
    if (types.isSubtype(one, other)) {
      return other;
    }
    List<TypeMirror> candidates = new ArrayList<>(List.of(one));
    for (int i = 0; i < candidates.size(); i++) {
      candidates.addAll(types.directSupertypes(candidates.get(i)));
    }
    return candidates.stream()
        .filter(each -> types.isSameType(each, one) || !isJdk(each) || isSnapshot(each))
        .filter(each -> types.isSubtype(types.erasure(other), types.erasure(each)))
        .map(each -> declarable(types.isSubtype(other, each) ? each : types.erasure(each)))
        .findFirst()
        .orElseGet(this::object);
  }

  /** Whether a value of the one can be cast to the other, and keeps its class. */
  boolean areRelated(TypeMirror field, TypeMirror wanted) {
    return types.isAssignable(field, boxed(wanted)) || types.isSubtype(boxed(wanted), field);
  }

  /** A class that the survey saw and the class path lacks is given the benefit of the doubt. */
  boolean holds(TypeMirror field, String seenClass) {
    if (seenClass.endsWith("[]")) {
      return field.getKind() == TypeKind.ARRAY || types.isSameType(field, object());
    }
    return program
        .find(seenClass)
        .map(seen -> types.isSubtype(types.erasure(seen.asType()), types.erasure(field)))
        .orElse(true);
  }

  /** Whether the elements, keys and values that the survey saw have the collection's types. */
  boolean holdsElements(TypeMirror collection, SeenValues seen) {
    List<? extends TypeMirror> arguments =
        collection instanceof DeclaredType declared ? declared.getTypeArguments() : List.of();
    List<Note> parts =
        arguments.size() == 1 ? List.of(Note.ELEMENTS) : List.of(Note.KEYS, Note.VALUES);
    return arguments.size() != parts.size()
        || IntStream.range(0, parts.size())
            .allMatch(
                i -> {
                  SeenValues inside = seen.inside(parts.get(i));
                  return inside.classes().stream()
                          .allMatch(each -> holds(arguments.get(i), each.name()))
                      && holdsElements(arguments.get(i), inside);
                });
  }

  /** Whether a type argument of it rules out some class. */
  boolean restrictsElements(TypeMirror type) {
    return type instanceof DeclaredType declared
        && declared.getTypeArguments().stream()
            .anyMatch(argument -> !types.isSameType(types.erasure(argument), object()));
  }

  private boolean isJdk(TypeMirror type) {
    return type.getKind() != TypeKind.DECLARED || program.nameOf(type).startsWith("java.");
  }

  private boolean isSnapshot(TypeMirror type) {
    return SNAPSHOTS.contains(program.nameOf(type));
  }

  /** Whether a typed reader would get an immutable copy of it, or of its elements. */
  boolean isCopied(TypeMirror type) {
    return isSnapshot(type)
        || (type instanceof ArrayType array && isCopied(array.getComponentType()));
  }

  boolean holdsCopies(TypeMirror type) {
    return isSnapshot(type)
        && ((DeclaredType) type).getTypeArguments().stream().anyMatch(this::isCopied);
  }

  boolean needsOpen(TypeMirror type) {
    return partsOf(type).anyMatch(this::needsOpen)
        || (!isJdk(type)
            && types.asElement(type) instanceof TypeElement element
            && element.getKind() != ElementKind.ENUM
            && element.getModifiers().contains(Modifier.ABSTRACT)
            && element.getPermittedSubclasses().isEmpty());
  }

  /**
   * A record inside it that a schema would refuse with a null, or whose collections it would copy.
   */
  Optional<String> strictRecordIn(TypeMirror type) {
    Set<Element> visited = new HashSet<>();
    Deque<TypeMirror> waiting = new ArrayDeque<>(List.of(type));
    while (!waiting.isEmpty()) {
      TypeMirror next = waiting.remove();
      partsOf(next).forEach(waiting::add);
      if (!isJdk(next)
          && types.asElement(next) instanceof TypeElement element
          && element.getKind() != ElementKind.ENUM
          && visited.add(element)) {
        if (element.getRecordComponents().stream().anyMatch(this::isStrict)) {
          return Optional.of(element.getSimpleName().toString());
        }
        waiting.add(element.getSuperclass());
        waiting.addAll(element.getPermittedSubclasses());
        ElementFilter.fieldsIn(element.getEnclosedElements()).stream()
            .filter(
                field ->
                    !field.getModifiers().contains(Modifier.STATIC)
                        && !field.getModifiers().contains(Modifier.TRANSIENT))
            .forEach(field -> waiting.add(field.asType()));
      }
    }
    return Optional.empty();
  }

  private boolean isStrict(RecordComponentElement component) {
    TypeMirror type = component.asType();
    boolean isNullable =
        Stream.of(type, component.getAccessor())
            .flatMap(marked -> marked.getAnnotationMirrors().stream())
            .anyMatch(
                mark ->
                    mark.getAnnotationType().asElement().getSimpleName().contentEquals("Nullable"));
    return !type.getKind().isPrimitive() && (!isNullable || partsOf(type).findAny().isPresent());
  }

  private static Stream<? extends TypeMirror> partsOf(TypeMirror type) {
    return type instanceof ArrayType array
        ? Stream.of(array.getComponentType())
        : type instanceof DeclaredType declared
            ? declared.getTypeArguments().stream()
            : Stream.empty();
  }

  /** No static type rules out a null among the elements of a collection or of an array. */
  static TypeName withNullableElements(TypeName type, AnnotationSpec nullable) {
    UnaryOperator<TypeName> mark =
        part ->
            part.isPrimitive() || part.toString().equals("?")
                ? part
                : withNullableElements(part, nullable).annotated(nullable);
    if (type instanceof ArrayTypeName array) {
      return ArrayTypeName.of(mark.apply(array.componentType()));
    }
    return type instanceof ParameterizedTypeName generic
        ? ParameterizedTypeName.get(
            generic.rawType(), generic.typeArguments().stream().map(mark).toArray(TypeName[]::new))
        : type;
  }
}
