package dev.tuplesmith.processor.parse;

import dev.tuplesmith.processor.internal.mirrors.JavaType;
import dev.tuplesmith.processor.internal.mirrors.JavaType.Form;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import dev.tuplesmith.processor.internal.mirrors.NullMarks;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Finds the types that a member of a sealed type can hold. */
final class SealedCases {
  private final Compilation compilation;
  private final Findings findings;
  private final Member member;
  private final Map<String, JavaType> byQualifiedName = new TreeMap<>();

  SealedCases(Compilation compilation, Findings findings, Member member) {
    this.compilation = compilation;
    this.findings = findings;
    this.member = member;
  }

  /** An enum whose constants have bodies counts as sealed to Java, but not here. */
  static boolean isSealed(TypeElement element) {
    return element.getKind() != ElementKind.ENUM
        && element.getModifiers().contains(Modifier.SEALED);
  }

  Map<String, JavaType> of(JavaType sealed) {
    addCases(sealed);
    return byName(byQualifiedName.values());
  }

  /** By simple name, which lets a case move. Two that share one need their qualified names. */
  static Map<String, JavaType> byName(Collection<JavaType> cases) {
    Map<String, Long> namesakes =
        cases.stream()
            .collect(
                Collectors.groupingBy(
                    each -> Mirrors.simpleName(each.element()), Collectors.counting()));
    Map<String, JavaType> byName = new TreeMap<>();
    cases.forEach(
        each -> {
          String qualified = Mirrors.qualifiedName(each.element());
          String simple = Mirrors.simpleName(each.element());
          byName.put(namesakes.getOrDefault(simple, 0L) == 1 ? simple : qualified, each);
        });
    return byName;
  }

  private void addCases(JavaType sealed) {
    if (!Mirrors.isAbstract(sealed.element())) {
      byQualifiedName.put(Mirrors.qualifiedName(sealed.element()), sealed.withNullable(false));
    }
    for (TypeMirror permitted : sealed.element().getPermittedSubclasses()) {
      if (permitted.getKind() != TypeKind.DECLARED) {
        findings.add(member.site(), Problem.MISSING_TYPE, member, "the type " + permitted);
        continue;
      }
      TypeElement element = (TypeElement) compilation.types().asElement(permitted);
      JavaType each = withArgumentsOf(sealed, element);
      if (!isWithinBounds(each)) {
        continue;
      }
      if (isSealed(element)) {
        addCases(each);
      } else {
        byQualifiedName.put(Mirrors.qualifiedName(element), each);
      }
    }
  }

  /** Gives {@code Ok<V> implements Result<V>} the argument of the field's {@code Result}. */
  private static JavaType withArgumentsOf(JavaType sealed, TypeElement subtype) {
    Map<String, JavaType> variables = new HashMap<>();
    List<TypeMirror> parents = new ArrayList<>(subtype.getInterfaces());
    parents.add(subtype.getSuperclass());
    for (TypeMirror mirror : parents) {
      JavaType parent = JavaType.of(mirror, new NullMarks(), Map.of());
      if (sealed.element().equals(parent.declared())) {
        for (int i = 0; i < parent.parts().size(); i++) {
          if (parent.part(i).form() == Form.VARIABLE) {
            variables.put(parent.part(i).plainName().toString(), sealed.part(i));
          }
        }
      }
    }
    List<JavaType> arguments = new ArrayList<>();
    subtype
        .getTypeParameters()
        .forEach(each -> arguments.add(JavaType.of(each.asType(), new NullMarks(), variables)));
    return JavaType.of(subtype, arguments);
  }

  /** No {@code Result<String>} is a {@code Sum<N extends Number> implements Result<N>}. */
  private boolean isWithinBounds(JavaType type) {
    for (int i = 0; i < type.parts().size(); i++) {
      JavaType argument = type.part(i);
      for (TypeMirror bound : type.element().getTypeParameters().get(i).getBounds()) {
        if (compilation.types().asElement(bound) instanceof TypeElement limit
            && argument.form() != Form.VARIABLE
            && !isSubtype(argument, Mirrors.qualifiedName(limit))) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean isSubtype(JavaType type, String className) {
    return type.form() == Form.ARRAY
        ? List.of("java.lang.Object", "java.io.Serializable").contains(className)
        : compilation.isSubtype(type.element().asType(), className);
  }
}
