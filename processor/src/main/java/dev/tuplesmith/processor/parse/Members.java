package dev.tuplesmith.processor.parse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;

/** Finds the members of an interface or a record that are fields, in the order of declaration. */
final class Members {
  /** Java gives methods with these names a meaning of its own. */
  private static final Set<String> SPECIAL =
      Set.of("clone", "finalize", "writeReplace", "readResolve", "readObjectNoData");

  private record Method(ExecutableElement element, JavaType owner) {}

  private final Compilation compilation;
  private final Findings findings;

  Members(Compilation compilation, Findings findings) {
    this.compilation = compilation;
    this.findings = findings;
  }

  List<Member> ofRecord(JavaType record) {
    List<Member> members = new ArrayList<>();
    for (RecordComponentElement component : record.element().getRecordComponents()) {
      // Which of these holds a component's annotations depends on their target and the compiler.
      List<Element> declarations = new ArrayList<>();
      ElementFilter.fieldsIn(record.element().getEnclosedElements()).stream()
          .filter(field -> field.getSimpleName().contentEquals(component.getSimpleName()))
          .forEach(declarations::add);
      declarations.add(component);
      Optional.ofNullable(component.getAccessor()).ifPresent(declarations::add);
      members.add(new Member(declarations, typeOf(declarations, record), false));
    }
    return members;
  }

  List<Member> ofInterface(JavaType schema) {
    List<Method> methods = new ArrayList<>();
    for (JavaType owner : hierarchyOf(schema)) {
      methodsOf(owner.element()).forEach(method -> methods.add(new Method(method, owner)));
    }
    Map<String, List<Method>> byName = new LinkedHashMap<>();
    for (Method method : methods) {
      if (method.element.getParameters().isEmpty()) {
        String name = method.element.getSimpleName().toString();
        byName.computeIfAbsent(name, key -> new ArrayList<>()).add(method);
      } else if (methods.stream().noneMatch(other -> overrides(other, method))) {
        isField(method.element);
      }
    }
    List<Member> members = new ArrayList<>();
    for (List<Method> sameName : byName.values()) {
      Method chosen = mostSpecific(sameName, schema);
      if (isField(chosen.element)) {
        List<Element> declarations = new ArrayList<>(List.of(chosen.element));
        sameName.forEach(method -> declarations.add(1, method.element));
        JavaType type = typeOf(List.of(chosen.element), chosen.owner);
        members.add(new Member(declarations, type, chosen.element.isDefault()));
      }
    }
    return members;
  }

  /**
   * The type and all the interfaces above it, each once, parents first in {@code extends} order.
   */
  List<JavaType> hierarchyOf(JavaType type) {
    Map<String, JavaType> found = new LinkedHashMap<>();
    addHierarchy(type, found);
    return List.copyOf(found.values());
  }

  private void addHierarchy(JavaType type, Map<String, JavaType> found) {
    TypeElement element = type.element();
    if (found.containsKey(Mirrors.qualifiedName(element))) {
      return;
    }
    List<TypeMirror> parents = new ArrayList<>(element.getInterfaces());
    parents.add(element.getSuperclass());
    for (int i = 0; i < parents.size(); i++) {
      TypeMirror parent = parents.get(i);
      if (parent.getKind() == TypeKind.DECLARED) {
        NullMarks marks = new NullMarks();
        marks.addFrom(parent);
        Optional<ClassFile> file = compilation.classFileOf(element);
        marks.addPaths(file.isPresent() ? file.get().nullablePathsOfParent(i) : List.of());
        JavaType above = JavaType.of(parent, marks, type.variables());
        if (!above.is(Object.class)) {
          addHierarchy(above, found);
        }
      } else if (parent.getKind() != TypeKind.NONE) {
        findings.add(element, Problem.MISSING_TYPE, element.getSimpleName(), parent);
      }
    }
    found.put(Mirrors.qualifiedName(element), type);
  }

  private List<ExecutableElement> methodsOf(TypeElement owner) {
    List<ExecutableElement> methods =
        new ArrayList<>(ElementFilter.methodsIn(owner.getEnclosedElements()));
    methods.removeIf(this::isImplementedByObject);
    compilation
        .classFileOf(owner)
        .ifPresent(
            file ->
                methods.sort(
                    Comparator.comparingInt(
                        method -> file.positionOf(method.getSimpleName().toString()))));
    methods.stream().filter(Members::isNotInherited).forEach(this::isField);
    methods.removeIf(Members::isNotInherited);
    return methods;
  }

  private static boolean isNotInherited(ExecutableElement method) {
    return method.getModifiers().contains(Modifier.STATIC)
        || method.getModifiers().contains(Modifier.PRIVATE);
  }

  private boolean isImplementedByObject(ExecutableElement method) {
    String name = method.getSimpleName().toString();
    if (method.getParameters().isEmpty()) {
      return name.equals("hashCode") || name.equals("toString");
    }
    TypeMirror object = compilation.elements().getTypeElement("java.lang.Object").asType();
    return name.equals("equals")
        && method.getParameters().size() == 1
        && compilation.types().isSameType(method.getParameters().get(0).asType(), object);
  }

  /** Parents come first in the list, so a later method may override an earlier one. */
  private Method mostSpecific(List<Method> sameName, JavaType schema) {
    Method best = sameName.get(0);
    for (Method next : sameName.subList(1, sameName.size())) {
      if (overrides(next, best) || returnsSubtype(next, best, schema)) {
        best = next;
      }
    }
    return best;
  }

  private boolean overrides(Method later, Method earlier) {
    return later.element.getSimpleName().contentEquals(earlier.element.getSimpleName())
        && compilation.elements().overrides(later.element, earlier.element, later.owner.element());
  }

  private boolean returnsSubtype(Method method, Method other, JavaType schema) {
    Types types = compilation.types();
    TypeMirror result = resultOf(method, schema);
    TypeMirror otherResult = resultOf(other, schema);
    return types.isSubtype(result, otherResult) && !types.isSubtype(otherResult, result);
  }

  private TypeMirror resultOf(Method method, JavaType schema) {
    TypeMirror member =
        compilation.types().asMemberOf((DeclaredType) schema.element().asType(), method.element);
    return ((ExecutableType) member).getReturnType();
  }

  /** Also reports a method that was meant to be a field and cannot be one. */
  private boolean isField(ExecutableElement method) {
    boolean isAbstract = method.getModifiers().contains(Modifier.ABSTRACT);
    boolean marked = Mirrors.annotation(method, Mirrors.DEFAULT).isPresent();
    String name = Mirrors.describe(method);
    Optional<String> flaw = flawOf(method);
    if (marked && (!method.isDefault() || flaw.isPresent())) {
      findings.add(method, Problem.INVALID_DEFAULT, name, flaw.orElse("is not a default method"));
    } else if (isAbstract && flaw.isPresent()) {
      findings.add(method, Problem.NOT_AN_ACCESSOR, name, flaw.get());
    } else if (!isAbstract && !marked) {
      for (String annotation : List.of(Mirrors.FIELD, Mirrors.OPAQUE)) {
        Mirrors.annotation(method, annotation)
            .map(mirror -> Mirrors.typeOf(mirror).getSimpleName())
            .ifPresent(simple -> findings.add(method, Problem.MISPLACED_ANNOTATION, name, simple));
      }
    }
    return flaw.isEmpty() && (isAbstract || (marked && method.isDefault()));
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
    } else if (SPECIAL.contains(method.getSimpleName().toString())) {
      return Optional.of(
          "has a name that means something to Java; @StreamField can keep that name");
    }
    return Optional.empty();
  }

  private JavaType typeOf(List<Element> declarations, JavaType owner) {
    NullMarks marks = new NullMarks();
    declarations.forEach(declaration -> marks.addFrom(declaredType(declaration)));
    String name = declarations.get(0).getSimpleName().toString();
    compilation
        .classFileOf(owner.element())
        .ifPresent(f -> marks.addPaths(f.nullablePathsOf(name)));
    if (declarations.stream().anyMatch(each -> !NullMarks.nullablesOn(each).isEmpty())) {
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
