package dev.tuplesmith.processor.internal.marks;

import dev.tuplesmith.processor.internal.libraries.Jdk;
import dev.tuplesmith.processor.internal.mirrors.JavaType;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import dev.tuplesmith.processor.internal.mirrors.NullMarks;
import dev.tuplesmith.processor.model.Words;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;

/** Finds the fields that hold a secret though they are not marked themselves. */
public final class SecretMarks {
  private SecretMarks() {}

  static boolean isMarked(Element member) {
    return Mirrors.annotation(member, Mirrors.SENSITIVE).isPresent();
  }

  /** The marked accessors that the type declares or inherits. */
  static Stream<ExecutableElement> accessorsOf(TypeElement type) {
    Stream<ExecutableElement> inherited =
        Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
            .filter(parent -> parent.getKind() == TypeKind.DECLARED)
            .map(parent -> (TypeElement) ((DeclaredType) parent).asElement())
            .filter(parent -> !Jdk.owns(parent))
            .flatMap(SecretMarks::accessorsOf);
    return Stream.concat(
        ElementFilter.methodsIn(type.getEnclosedElements()).stream().filter(SecretMarks::isMarked),
        inherited);
  }

  /**
   * Those of a type's fields that a marked accessor is named for. If one is named for none, it may
   * return any of them.
   */
  public static Set<String> behindAccessors(TypeElement type, List<String> fields) {
    Set<String> found = new HashSet<>();
    accessorsOf(type)
        .map(Mirrors::simpleName)
        .map(accessor -> fields.stream().filter(field -> isNamedFor(accessor, field)).toList())
        .forEach(named -> found.addAll(named.isEmpty() ? fields : named));
    return found;
  }

  private static boolean isNamedFor(String accessor, String field) {
    String property = Words.capitalized(field);
    return List.of(field, "get" + property, "is" + property).contains(accessor);
  }

  /** Whether the type, or the type of one of its fields at any depth, has a marked member. */
  public static boolean areIn(JavaType root) {
    Set<TypeElement> seen = new HashSet<>();
    Deque<JavaType> open = new ArrayDeque<>(List.of(root));
    while (!open.isEmpty()) {
      JavaType next = open.remove();
      open.addAll(next.parts());
      TypeElement type = next.declared();
      if (type != null && !Jdk.owns(type) && seen.add(type)) {
        List<? extends Element> fields = fieldsOf(type);
        if (accessorsOf(type).findAny().isPresent()
            || fields.stream().anyMatch(SecretMarks::isMarked)) {
          return true;
        }
        fields.forEach(field -> open.add(JavaType.of(field.asType(), new NullMarks(), Map.of())));
      }
    }
    return false;
  }

  /** The instance fields, also those that are transient or inherited. */
  static List<? extends Element> fieldsOf(TypeElement type) {
    return Mirrors.lineageOf(type).stream()
        .filter(owner -> !Jdk.owns(owner))
        .flatMap(owner -> ElementFilter.fieldsIn(owner.getEnclosedElements()).stream())
        .filter(field -> !field.getModifiers().contains(Modifier.STATIC))
        .toList();
  }
}
