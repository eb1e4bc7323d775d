package dev.tuplesmith.processor.parse;

import com.palantir.javapoet.CodeBlock;
import dev.tuplesmith.processor.internal.libraries.Jdk;
import dev.tuplesmith.processor.internal.mirrors.JavaType;
import dev.tuplesmith.processor.internal.mirrors.JavaType.Form;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import dev.tuplesmith.processor.internal.mirrors.NullMarks;
import dev.tuplesmith.processor.model.Struct;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Warns of what compiles in a schema interface, but hardly does what its author meant. */
final class Pitfalls {
  /** A constant of one of these types has the values themselves, where a comparator has none. */
  private static final Set<String> HOLDERS =
      Set.of("java.lang.Iterable", "java.util.Map", "java.util.Optional");

  private final Compilation compilation;
  private final Findings findings;
  private final List<JavaType> hierarchy;
  private final List<Member> members;
  private final TypeElement schema;

  Pitfalls(Compilation compilation, Findings findings, Members finder) {
    this.compilation = compilation;
    this.findings = findings;
    hierarchy = finder.hierarchy();
    members = finder.find();
    schema = hierarchy.get(hierarchy.size() - 1).element();
  }

  void check(Struct root) {
    for (JavaType each : hierarchy) {
      checkConstants(each.element());
      checkDefaults(each.element());
      if (!each.element().equals(schema) && Mirrors.isSchema(each.element())) {
        checkNames(each);
      }
    }
    checkOrder(root);
  }

  /** Getters lose their prefix only if all accessors have one, so a child can undo that. */
  private void checkNames(JavaType parent) {
    Findings ignored = new Findings(schema, compilation);
    Members finder = new Members(compilation, ignored, parent);
    List<Member> inherited = finder.find();
    FieldNames before = new FieldNames(compilation, ignored, finder.hierarchy(), inherited);
    FieldNames after = new FieldNames(compilation, ignored, hierarchy, members);
    Optional<Member> plain =
        members.stream().filter(member -> !FieldNames.isGetter(member)).findFirst();
    if (plain.isEmpty() || !inherited.stream().allMatch(FieldNames::isGetter)) {
      return;
    }
    for (Member member : members) {
      boolean isInherited =
          inherited.stream().anyMatch(each -> each.accessor().equals(member.accessor()));
      if (isInherited && !before.nameOf(member).equals(after.nameOf(member))) {
        findings.warn(
            schema,
            Problem.RENAMED_FIELD,
            member,
            before.nameOf(member),
            parent,
            after.nameOf(member),
            schema.getSimpleName(),
            plain.get());
        return;
      }
    }
  }

  /**
   * An implementation's initialization waits for that of an interface with a default method, and
   * such a constant makes the interface's wait for the implementation's.
   */
  private void checkConstants(TypeElement owner) {
    List<? extends Element> enclosed = owner.getEnclosedElements();
    if (ElementFilter.methodsIn(enclosed).stream()
        .allMatch(
            method ->
                Mirrors.isAbstract(method) || method.getModifiers().contains(Modifier.STATIC))) {
      return;
    }
    for (VariableElement constant : ElementFilter.fieldsIn(enclosed)) {
      if (holdsValue(JavaType.of(constant.asType(), new NullMarks(), Map.of()), owner)) {
        findings.warn(constant, Problem.CONSTANT_DEADLOCK, Mirrors.describe(constant));
      }
    }
  }

  private boolean holdsValue(JavaType type, TypeElement owner) {
    if (type.form() == Form.DECLARED) {
      TypeMirror mirror = type.element().asType();
      if (compilation.isSubtype(mirror, Mirrors.qualifiedName(owner))
          && Mirrors.isSchema(type.element())) {
        return type.element().getKind() == ElementKind.INTERFACE;
      }
      if (HOLDERS.stream().noneMatch(holder -> compilation.isSubtype(mirror, holder))) {
        return false;
      }
    }
    return type.parts().stream().anyMatch(part -> holdsValue(part, owner));
  }

  private void checkDefaults(TypeElement owner) {
    for (ExecutableElement method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
      if (method.isDefault()
          && members.stream().noneMatch(member -> member.declarations().contains(method))) {
        method.getAnnotationMirrors().stream()
            .map(Mirrors::typeOf)
            .filter(annotation -> annotation.getSimpleName().contentEquals("Default"))
            .forEach(
                annotation ->
                    findings.warn(
                        method,
                        Problem.FOREIGN_DEFAULT,
                        Mirrors.describe(method),
                        Mirrors.qualifiedName(annotation)));
      }
    }
  }

  private void checkOrder(Struct root) {
    if (!compilation.host().ignoresOrderInOtherProjects()
        || !new FieldNames(compilation, findings, hierarchy, members).pinnedOrder().isEmpty()) {
      return;
    }
    String order =
        root.fields().stream()
            .map(field -> CodeBlock.of("$S", field.name()).toString())
            .collect(Collectors.joining(", "));
    hierarchy.stream()
        .map(JavaType::element)
        .filter(
            parent -> compilation.classFiles().isFromAnotherProject(parent) && !Jdk.owns(parent))
        .filter(
            parent ->
                members.stream()
                        .filter(
                            member ->
                                member.declarations().stream()
                                    .anyMatch(each -> Mirrors.owner(each).equals(parent)))
                        .count()
                    > 1)
        .findFirst()
        .ifPresent(
            parent ->
                findings.warn(
                    schema,
                    Problem.UNPINNED_ORDER,
                    schema.getSimpleName(),
                    parent.getSimpleName(),
                    order));
  }
}
