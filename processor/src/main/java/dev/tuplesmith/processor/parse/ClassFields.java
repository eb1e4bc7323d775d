package dev.tuplesmith.processor.parse;

import com.palantir.javapoet.ClassName;
import dev.tuplesmith.processor.internal.compilers.ClassFile;
import dev.tuplesmith.processor.internal.compilers.RecordComponents;
import dev.tuplesmith.processor.internal.layout.ClassLayout;
import dev.tuplesmith.processor.internal.libraries.Jdk;
import dev.tuplesmith.processor.internal.libraries.Kotlin;
import dev.tuplesmith.processor.internal.libraries.LocalTypes;
import dev.tuplesmith.processor.internal.libraries.ValueClasses;
import dev.tuplesmith.processor.internal.mirrors.JavaType;
import dev.tuplesmith.processor.internal.mirrors.JavaType.Form;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import dev.tuplesmith.processor.internal.mirrors.NullMarks;
import dev.tuplesmith.processor.model.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Finds the fields of a class that the runtime takes apart, the superclass's first. */
final class ClassFields {
  private final Compilation compilation;
  private final Findings findings;
  private final Nested struct;
  private final JavaType implementation;
  private final Map<String, String> declaredTypes = new HashMap<>();
  private final Set<String> uninitialized = new HashSet<>();

  ClassFields(Compilation compilation, Findings findings, Nested struct) {
    this.compilation = compilation;
    this.findings = findings;
    this.struct = struct;
    implementation = ClassRules.implementationOf(struct.type(), compilation).orElse(struct.type());
  }

  /** Complete once {@link #find} has run. */
  ClassLayout layout() {
    return new ClassLayout(
        ClassName.get(implementation.element()),
        Map.copyOf(declaredTypes),
        Set.copyOf(uninitialized));
  }

  List<Member> find() {
    List<Member> members = new ArrayList<>();
    JavaType owner = implementation;
    // The runtime does not know the class's own arguments, so it spells its variables by name.
    JavaType generic = JavaType.of(owner.element(), List.of());
    while (!Jdk.owns(owner.element())) {
      owner = withExactArguments(owner, compilation);
      members.addAll(0, declaredIn(owner, generic.variables()));
      TypeMirror parent = owner.element().getSuperclass();
      if (parent.getKind() != TypeKind.DECLARED) {
        findings.add(struct.site(), Problem.MISSING_TYPE, struct.path(), "the type " + parent);
        break;
      }
      NullMarks marks = NullMarks.inClass(owner.element());
      marks.addFrom(parent);
      compilation
          .classFiles()
          .of(owner.element())
          .ifPresent(file -> marks.addPaths(file.nullablePathsOfParent(-1)));
      owner = JavaType.of(parent, marks, owner.variables());
      generic = JavaType.of(parent, new NullMarks(), generic.variables());
    }
    return members;
  }

  /** Puts its bound in place of each argument that is missing or a wildcard. */
  static JavaType withExactArguments(JavaType type, Compilation compilation) {
    List<JavaType> arguments = new ArrayList<>();
    List<? extends TypeParameterElement> parameters = type.element().getTypeParameters();
    for (int i = 0; i < parameters.size(); i++) {
      JavaType bound = erasure(parameters.get(i).asType(), compilation).withNullable(true);
      JavaType given = type.isRaw() ? bound : type.part(i).upperBound();
      boolean isUnknown = given.form() == Form.UNKNOWN || given.form() == Form.VARIABLE;
      arguments.add(isUnknown ? bound : given);
    }
    return arguments.isEmpty() ? type : JavaType.of(type.element(), arguments);
  }

  private static JavaType erasure(TypeMirror type, Compilation compilation) {
    return JavaType.of(compilation.types().erasure(type), new NullMarks(), Map.of());
  }

  private List<Member> declaredIn(JavaType owner, Map<String, JavaType> spelledVariables) {
    List<VariableElement> fields = new ArrayList<>(Mirrors.stateOf(owner.element()));
    refuseAnnotationsOutside(fields, owner.element());
    compilation
        .classFiles()
        .of(owner.element())
        .map(ClassFile::fieldNames)
        .or(() -> RecordComponents.orderOfFields(owner.element()))
        .ifPresent(
            order ->
                fields.sort(
                    Comparator.comparingInt(field -> order.indexOf(Mirrors.simpleName(field)))));
    List<Member> members = new ArrayList<>();
    Kotlin kotlin = new Kotlin(owner.element());
    for (VariableElement field : fields) {
      String name = isHidden(field) ? Mirrors.describe(field) : Mirrors.simpleName(field);
      List<Element> declarations = declarationsOf(field);
      Element site =
          declarations.stream()
              .filter(each -> compilation.hasSourceOf(each))
              .findFirst()
              .orElse(struct.site());
      Member member =
          new Member(
              declarations,
              typeOf(field, owner, kotlin),
              false,
              name,
              struct.path() + "." + name,
              site);
      if (!staysInItsJvm(member, field)) {
        members.add(member);
        if (!ClassRules.isConstructed(implementation.element())
            && !marksOf(field, owner.element()).has("")) {
          uninitialized.add(name);
        }
        declaredTypes.put(
            name, spelling(JavaType.of(field.asType(), new NullMarks(), spelledVariables)));
      }
    }
    return members;
  }

  /** Reports such a field if it would arrive as null. */
  private boolean staysInItsJvm(Member member, VariableElement field) {
    if (field.asType().getKind() != TypeKind.DECLARED
        || !LocalTypes.contains(member.type())
        || member.annotation(Mirrors.OPAQUE).isPresent()
        || struct.adapters().of(member.type()).isPresent()) {
      return false;
    }
    if (!ClassRules.isConstructed(implementation.element())) {
      findings.add(
          member.site(),
          Problem.UNSUPPORTED_TYPE,
          member,
          member.type(),
          "It stays in its JVM, so %s needs a constructor without parameters that makes another. Or %s"
              .formatted(implementation.element().getSimpleName(), TypeParser.ADAPT));
    }
    return true;
  }

  private void refuseAnnotationsOutside(List<VariableElement> fields, TypeElement owner) {
    if (compilation.hasSourceOf(owner) && owner.getKind() == ElementKind.CLASS) {
      Accessors accessors = new Accessors(compilation, findings);
      owner.getEnclosedElements().stream()
          .filter(
              member -> !fields.contains(member) && !Mirrors.isAbstract(member) && !isGenerated())
          .forEach(accessors::refuseFieldAnnotations);
    }
  }

  private boolean isGenerated() {
    return !implementation.element().equals(struct.type().element());
  }

  private boolean isHidden(VariableElement field) {
    return Mirrors.lineageOf(implementation.element()).stream()
        .dropWhile(type -> !type.equals(Mirrors.owner(field)))
        .skip(1)
        .flatMap(subclass -> Mirrors.stateOf(subclass).stream())
        .anyMatch(other -> other.getSimpleName().contentEquals(field.getSimpleName()));
  }

  /** Users annotate a record's component, or the accessor that a field was generated from. */
  private List<Element> declarationsOf(VariableElement field) {
    String name = Mirrors.simpleName(field);
    List<Element> declarations = new ArrayList<>(List.of(field));
    if (isGenerated() || Mirrors.owner(field).getKind() == ElementKind.RECORD) {
      Set<String> names =
          Set.of(name, "get" + Words.capitalized(name), "is" + Words.capitalized(name));
      for (JavaType above : Hierarchy.of(struct.type(), compilation, findings)) {
        ElementFilter.methodsIn(above.element().getEnclosedElements()).stream()
            .filter(
                method ->
                    method.getParameters().isEmpty() && names.contains(Mirrors.simpleName(method)))
            .forEach(method -> declarations.add(1, method));
      }
    }
    return declarations;
  }

  private NullMarks marksOf(VariableElement field, TypeElement owner) {
    NullMarks marks = NullMarks.inClass(owner);
    marks.addField(field, compilation.classFiles().of(owner));
    if (field.asType().getKind() != TypeKind.TYPEVAR
        && Mirrors.lineageOf(owner).stream().anyMatch(ValueClasses::isAutoValue)) {
      // AutoValue refuses null in each property that is not marked nullable.
      marks.addNonNullPaths(List.of(""));
    }
    return marks;
  }

  private JavaType typeOf(VariableElement field, JavaType owner, Kotlin kotlin) {
    NullMarks marks = kotlin.marksOf(field).orElseGet(() -> marksOf(field, owner.element()));
    TypeMirror type = field.asType();
    // The array in a T[] is usually an Object[].
    return JavaType.of(
        isArrayOfVariable(type) ? compilation.types().erasure(type) : type,
        marks,
        owner.variables());
  }

  private static boolean isArrayOfVariable(TypeMirror type) {
    if (type.getKind() != TypeKind.ARRAY) {
      return false;
    }
    TypeMirror component = ((ArrayType) type).getComponentType();
    return component.getKind() == TypeKind.TYPEVAR || isArrayOfVariable(component);
  }

  /** Simple names in pre-order, which the runtime compares with the field of the loaded class. */
  private static String spelling(JavaType type) {
    String parts =
        type.parts().stream().map(ClassFields::spelling).collect(Collectors.joining(" "));
    return switch (type.form()) {
      case ARRAY -> parts + "[]";
      case DECLARED -> (type.element().getSimpleName() + " " + parts).strip();
      case BOUNDED, UNKNOWN ->
          parts.isEmpty() || type.part(0).is(Object.class) ? "?" : "? " + parts;
      case PRIMITIVE, VARIABLE, MISSING -> type.plainName().toString();
    };
  }
}
