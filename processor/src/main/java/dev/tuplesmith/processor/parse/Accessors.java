package dev.tuplesmith.processor.parse;

import dev.tuplesmith.processor.internal.marks.DefaultMark;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;

/** Decides which methods of an interface are fields. */
final class Accessors {
  /** Java gives methods with these names a meaning of its own. */
  private static final Set<String> RESERVED =
      Set.of("clone", "finalize", "writeReplace", "readResolve", "readObjectNoData");

  private final Compilation compilation;
  private final Findings findings;

  Accessors(Compilation compilation, Findings findings) {
    this.compilation = compilation;
    this.findings = findings;
  }

  static boolean isMarkedDefault(ExecutableElement method) {
    return Mirrors.annotation(method, Mirrors.DEFAULT).isPresent();
  }

  static boolean isInherited(ExecutableElement method) {
    return !method.getModifiers().contains(Modifier.STATIC)
        && !method.getModifiers().contains(Modifier.PRIVATE);
  }

  /**
   * Also reports a method that was meant to be a field and cannot be one.
   *
   * @param overridesDefault whether a method that this one overrides is marked {@code Default}
   */
  boolean isField(ExecutableElement method, boolean overridesDefault) {
    boolean isAbstract = method.getModifiers().contains(Modifier.ABSTRACT);
    boolean marked = isMarkedDefault(method) || (overridesDefault && method.isDefault());
    String name = Mirrors.describe(method);
    Optional<String> flaw = flawOf(method);
    if (isInherited(method)
        && method.getParameters().isEmpty()
        && RESERVED.contains(Mirrors.simpleName(method))) {
      findings.add(method, Problem.RESERVED_METHOD, name);
    } else if (marked && (!method.isDefault() || flaw.isPresent())) {
      findings.add(method, Problem.INVALID_DEFAULT, name, flaw.orElse("is not a default method"));
    } else if (Mirrors.annotation(method, Mirrors.DEFAULT)
        .filter(DefaultMark::hasArgument)
        .isPresent()) {
      findings.add(method, Problem.INVALID_DEFAULT, name, "has both a body and an argument");
    } else if (isAbstract && flaw.isPresent()) {
      findings.add(method, Problem.NOT_AN_ACCESSOR, name, flaw.get());
    } else if (!isAbstract && !marked) {
      refuseFieldAnnotations(method);
    } else {
      return true;
    }
    return false;
  }

  /** Reports a member with a {@code Default} that no schema could ever have as a field. */
  void checkDefault(Element member) {
    TypeElement owner = (TypeElement) Mirrors.owner(member);
    Set<Modifier> modifiers = member.getModifiers();
    boolean mayBeField =
        member instanceof ExecutableElement method
            ? owner.getKind() == ElementKind.INTERFACE
                || modifiers.contains(Modifier.ABSTRACT)
                || owner.getRecordComponents().stream()
                    .anyMatch(each -> each.getSimpleName().contentEquals(method.getSimpleName()))
            : !modifiers.contains(Modifier.STATIC) && !modifiers.contains(Modifier.TRANSIENT);
    if (!mayBeField) {
      findings.add(member, Problem.INVALID_DEFAULT, Mirrors.describe(member), "is not a field");
    }
  }

  void refuseFieldAnnotations(Element member) {
    String name = Mirrors.describe(member);
    for (String annotation :
        List.of(Mirrors.FIELD, Mirrors.OPAQUE, Mirrors.OPEN, Mirrors.SENSITIVE)) {
      Mirrors.annotation(member, annotation)
          .map(mirror -> Mirrors.typeOf(mirror).getSimpleName())
          .ifPresent(simple -> findings.add(member, Problem.MISPLACED_ANNOTATION, name, simple));
    }
  }

  private Optional<String> flawOf(ExecutableElement method) {
    if (!method.getParameters().isEmpty()) {
      return Optional.of("takes parameters");
    } else if (method.getReturnType().getKind() == TypeKind.VOID) {
      return Optional.of("returns nothing");
    } else if (!method.getTypeParameters().isEmpty()) {
      return Optional.of("has type parameters");
    } else if (compilation.throwsChecked(method)) {
      return Optional.of("throws a checked exception");
    }
    return Optional.empty();
  }
}
