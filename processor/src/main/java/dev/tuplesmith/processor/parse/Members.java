package dev.tuplesmith.processor.parse;

import dev.tuplesmith.processor.internal.compilers.RecordComponents;
import dev.tuplesmith.processor.internal.mirrors.JavaType;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import dev.tuplesmith.processor.internal.mirrors.NullMarks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;

/** Finds the members of an interface or a record that are fields, in the order of declaration. */
final class Members {
  private record Method(ExecutableElement element, JavaType owner) {}

  private final Compilation compilation;
  private final Accessors accessors;
  private final JavaType struct;
  private final List<JavaType> hierarchy;

  Members(Compilation compilation, Findings findings, JavaType struct) {
    this.compilation = compilation;
    this.struct = struct;
    accessors = new Accessors(compilation, findings);
    hierarchy = Hierarchy.of(struct, compilation, findings);
  }

  /** The struct and the types above it, parents first. */
  List<JavaType> hierarchy() {
    return hierarchy;
  }

  List<Member> find() {
    return struct.element().getKind() == ElementKind.RECORD ? ofRecord() : ofInterface();
  }

  private List<Member> ofRecord() {
    Map<String, List<Element>> methods = new LinkedHashMap<>();
    for (JavaType owner : hierarchy) {
      for (ExecutableElement method :
          ElementFilter.methodsIn(owner.element().getEnclosedElements())) {
        if (method.getParameters().isEmpty() && Accessors.isInherited(method)) {
          methods
              .computeIfAbsent(Mirrors.simpleName(method), key -> new ArrayList<>())
              .add(0, method);
        }
      }
    }
    List<Member> members = new ArrayList<>();
    List<? extends Element> enclosed = struct.element().getEnclosedElements();
    for (RecordComponentElement component : struct.element().getRecordComponents()) {
      List<Element> declarations = RecordComponents.declarationsOf(struct.element(), component);
      JavaType type = typeOf(declarations, struct);
      declarations.addAll(methods.getOrDefault(Mirrors.simpleName(component), List.of()));
      members.add(new Member(declarations, type, false));
    }
    ElementFilter.methodsIn(enclosed).stream()
        .filter(method -> members.stream().noneMatch(each -> each.declarations().contains(method)))
        .forEach(accessors::refuseFieldAnnotations);
    return members;
  }

  private List<Member> ofInterface() {
    List<Method> methods = new ArrayList<>();
    for (JavaType owner : hierarchy) {
      methodsOf(owner.element()).forEach(method -> methods.add(new Method(method, owner)));
    }
    Map<String, List<Method>> byName = new LinkedHashMap<>();
    for (Method method : methods) {
      if (method.element.getParameters().isEmpty() && Accessors.isInherited(method.element)) {
        byName
            .computeIfAbsent(Mirrors.simpleName(method.element), key -> new ArrayList<>())
            .add(method);
      } else if (methods.stream().noneMatch(other -> overrides(other, method))) {
        accessors.isField(method.element, false);
      }
    }
    List<Member> members = new ArrayList<>();
    for (List<Method> sameName : byName.values()) {
      Method chosen = mostSpecific(sameName);
      boolean hasDefault =
          sameName.stream().map(Method::element).anyMatch(Accessors::isMarkedDefault);
      if (accessors.isField(chosen.element, hasDefault)) {
        List<Element> declarations = new ArrayList<>(List.of(chosen.element));
        sameName.forEach(method -> declarations.add(1, method.element));
        members.add(new Member(declarations, typeOf(chosen), chosen.element.isDefault()));
      }
    }
    return members;
  }

  private List<ExecutableElement> methodsOf(TypeElement owner) {
    List<ExecutableElement> methods =
        new ArrayList<>(ElementFilter.methodsIn(owner.getEnclosedElements()));
    methods.removeIf(this::isImplementedByObject);
    compilation
        .classFiles()
        .of(owner)
        .ifPresent(
            file ->
                methods.sort(
                    Comparator.comparingInt(
                        method -> file.positionOf(Mirrors.simpleName(method)))));
    return methods;
  }

  private boolean isImplementedByObject(ExecutableElement method) {
    String name = Mirrors.simpleName(method);
    if (method.getParameters().isEmpty()) {
      return name.equals("hashCode") || name.equals("toString");
    }
    TypeMirror object = compilation.elements().getTypeElement("java.lang.Object").asType();
    return name.equals("equals")
        && method.getParameters().size() == 1
        && compilation.types().isSameType(method.getParameters().get(0).asType(), object);
  }

  /** Parents come first in the list, so a later method may override an earlier one. */
  private Method mostSpecific(List<Method> sameName) {
    Method best = sameName.get(0);
    for (Method next : sameName.subList(1, sameName.size())) {
      if (overrides(next, best) || promisesMore(next, best)) {
        best = next;
      }
    }
    return best;
  }

  private boolean overrides(Method later, Method earlier) {
    return later.element.getSimpleName().contentEquals(earlier.element.getSimpleName())
        && compilation.elements().overrides(later.element, earlier.element, later.owner.element());
  }

  /** An implementation must keep the promises of both parents. */
  private boolean promisesMore(Method method, Method other) {
    Types types = compilation.types();
    TypeMirror result = resultOf(method);
    TypeMirror otherResult = resultOf(other);
    return types.isSubtype(result, otherResult)
        && (!types.isSubtype(otherResult, result)
            || (typeOf(other).nullable() && !typeOf(method).nullable()));
  }

  private TypeMirror resultOf(Method method) {
    TypeMirror member =
        compilation.types().asMemberOf((DeclaredType) struct.element().asType(), method.element);
    return ((ExecutableType) member).getReturnType();
  }

  private JavaType typeOf(Method method) {
    return typeOf(List.of(method.element), method.owner);
  }

  private JavaType typeOf(List<Element> declarations, JavaType owner) {
    NullMarks marks = new NullMarks();
    declarations.forEach(declaration -> marks.addFrom(declaredType(declaration)));
    String name = declarations.get(0).getSimpleName().toString();
    compilation
        .classFiles()
        .of(owner.element())
        .ifPresent(f -> marks.addPaths(f.nullablePathsOf(name)));
    if (declarations.stream().anyMatch(each -> !NullMarks.nullablesOnDeclaration(each).isEmpty())) {
      marks.addPaths(List.of(""));
    }
    return JavaType.of(declaredType(declarations.get(0)), marks, owner.variables());
  }

  private static TypeMirror declaredType(Element declaration) {
    return declaration instanceof ExecutableElement method
        ? method.getReturnType()
        : declaration.asType();
  }
}
