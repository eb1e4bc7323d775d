package dev.tuplesmith.processor.parse;

import com.palantir.javapoet.ClassName;
import dev.tuplesmith.processor.internal.compilers.AnnotationValues;
import dev.tuplesmith.processor.internal.mirrors.JavaType;
import dev.tuplesmith.processor.internal.mirrors.JavaType.Form;
import dev.tuplesmith.processor.internal.mirrors.Mentions;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import dev.tuplesmith.processor.internal.mirrors.NullMarks;
import dev.tuplesmith.processor.model.FieldType;
import dev.tuplesmith.processor.model.FieldType.NullableType;
import dev.tuplesmith.processor.model.FieldType.OpaqueType;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;

/** Checks one {@code Opaque} member, with the serializer and the copier that it names. */
final class OpaqueParser {
  private static final String KRYO = "com.esotericsoftware.kryo.Kryo";
  private static final String SERIALIZER = "com.esotericsoftware.kryo.Serializer";
  private static final String CLASS = "java.lang.Class";

  /** The constructors that Kryo's factory looks for. */
  private static final Set<List<String>> SERIALIZER_PARAMETERS =
      Set.of(List.of(), List.of(KRYO), List.of(CLASS), List.of(KRYO, CLASS));

  private final Compilation compilation;
  private final Findings findings;
  private final Member member;
  private final Mentions mentions;

  OpaqueParser(Compilation compilation, Findings findings, Member member, Mentions mentions) {
    this.compilation = compilation;
    this.findings = findings;
    this.member = member;
    this.mentions = mentions;
  }

  FieldType parse(JavaType written, AnnotationMirror annotation) {
    JavaType type = written.upperBound();
    if ((type.form() != Form.DECLARED && type.form() != Form.ARRAY) || type.is(Optional.class)) {
      refuse("its type is " + type, "Remove @Opaque, or declare the field as a class.");
    }
    ClassName serializer =
        named(annotation, "serializer").map(each -> serializer(each, type)).orElse(null);
    ClassName copier = named(annotation, "copier").map(each -> copier(each, type)).orElse(null);
    FieldType present = new OpaqueType(type.plainName(), serializer, copier);
    return type.nullable() ? new NullableType(present) : present;
  }

  private Optional<TypeElement> named(AnnotationMirror annotation, String role) {
    Optional<Object> value = AnnotationValues.value(annotation, role);
    if (value.isEmpty()) {
      return Optional.empty();
    }
    if (!(value.get() instanceof TypeMirror type) || type.getKind() == TypeKind.ERROR) {
      findings.add(member.site(), Problem.MISSING_TYPE, member, "a " + role);
    } else if (type.getKind() == TypeKind.DECLARED) {
      TypeElement element = (TypeElement) compilation.types().asElement(type);
      mentions.types.putIfAbsent(element, member.site());
      return Optional.of(element);
    } else if (type.getKind() != TypeKind.VOID) {
      refuse("its " + role + " is " + type, "Name a class.");
    }
    return Optional.empty();
  }

  private ClassName serializer(TypeElement type, JavaType written) {
    boolean usable =
        compilation.isSubtype(type.asType(), SERIALIZER)
            && type.getModifiers().contains(Modifier.PUBLIC)
            && Constructors.of(type).stream()
                .filter(constructor -> constructor.getModifiers().contains(Modifier.PUBLIC))
                .anyMatch(constructor -> SERIALIZER_PARAMETERS.contains(parametersOf(constructor)));
    if (!usable) {
      refuse(
          "Kryo cannot use its serializer " + type.getSimpleName(),
          "Name a public subclass of Kryo's Serializer with a public no-argument constructor.");
    } else if (written.form() == Form.DECLARED || written.form() == Form.ARRAY) {
      writtenBy(type.asType())
          .filter(target -> !mayBeA(erasureOf(written), target))
          .ifPresent(
              target ->
                  refuse(
                      "its serializer %s writes %s, not %s"
                          .formatted(
                              type.getSimpleName(),
                              JavaType.of(target, new NullMarks(), Map.of()),
                              written),
                      "Name a serializer of the field's whole type."));
    }
    return ClassName.get(type);
  }

  /** The erased argument that a class gives to {@code Serializer}, unless it leaves that raw. */
  private Optional<TypeMirror> writtenBy(TypeMirror serializer) {
    Types types = compilation.types();
    if (types.asElement(serializer) instanceof TypeElement type
        && Mirrors.qualifiedName(type).equals(SERIALIZER)) {
      return ((DeclaredType) serializer)
          .getTypeArguments().stream().findFirst().map(types::erasure);
    }
    return types.directSupertypes(serializer).stream()
        .flatMap(parent -> writtenBy(parent).stream())
        .findFirst();
  }

  /** A subclass may add an interface such as {@code Serializable}, but is hardly a collection. */
  private boolean mayBeA(TypeMirror field, TypeMirror target) {
    Types types = compilation.types();
    return types.isSubtype(field, target)
        || types.isSubtype(target, field)
        || (types.asElement(target) instanceof TypeElement contract
            && contract.getKind().isInterface()
            && CollectionRules.containerOf(contract, compilation).isEmpty()
            && types.asElement(field) instanceof TypeElement declared
            && !ClassRules.isFinal(declared));
  }

  private TypeMirror erasureOf(JavaType type) {
    Types types = compilation.types();
    return switch (type.form()) {
      case ARRAY -> types.getArrayType(erasureOf(type.part(0)));
      case PRIMITIVE ->
          types.getPrimitiveType(TypeKind.valueOf(type.toString().toUpperCase(Locale.ROOT)));
      default -> types.erasure(type.element().asType());
    };
  }

  private ClassName copier(TypeElement type, JavaType copied) {
    boolean copiesField =
        type.getTypeParameters().isEmpty()
            && Hierarchy.of(JavaType.of(type, List.of()), compilation, findings).stream()
                .filter(parent -> parent.is(UnaryOperator.class) && !parent.isRaw())
                .anyMatch(operator -> operator.part(0).key().equals(copied.key()));
    Optional<ExecutableElement> constructor = Constructors.withoutArguments(type, compilation);
    constructor.ifPresent(mentions.members::add);
    if (!copiesField || constructor.isEmpty()) {
      refuse(
          type.getSimpleName() + " cannot be its copier",
          "Name a UnaryOperator<%s> with a no-argument constructor.".formatted(copied));
    }
    return ClassName.get(type);
  }

  private List<String> parametersOf(ExecutableElement constructor) {
    return constructor.getParameters().stream()
        .map(parameter -> compilation.types().asElement(parameter.asType()))
        .map(type -> type instanceof TypeElement declared ? Mirrors.qualifiedName(declared) : "")
        .toList();
  }

  private void refuse(String problem, String remedy) {
    findings.add(member.site(), Problem.INVALID_OPAQUE, member, problem, remedy);
  }
}
