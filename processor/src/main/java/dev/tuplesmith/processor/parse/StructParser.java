package dev.tuplesmith.processor.parse;

import com.palantir.javapoet.ClassName;
import dev.tuplesmith.processor.model.FieldModel;
import dev.tuplesmith.processor.model.FieldModel.Presence;
import dev.tuplesmith.processor.model.FieldType;
import dev.tuplesmith.processor.model.FieldType.StructType;
import dev.tuplesmith.processor.model.Struct;
import dev.tuplesmith.processor.parse.JavaType.Form;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** Parses the fields of one schema or nested record. */
final class StructParser {
  /** Keeps each generated method under the JVM's 64 KB. */
  private static final int MAX_FIELDS = 500;

  /** These two also end a generic record that nests ever larger arguments. */
  private static final int MAX_TYPE_DEPTH = 32;

  private static final int MAX_TYPE_SIZE = 500;

  /**
   * A struct, with what its codec would need to see.
   *
   * @param named each class that its fields name, with the first member to name it
   * @param nested the structs that its fields hold
   */
  record Parsed(Struct struct, Map<TypeElement, Element> named, List<JavaType> nested) {}

  private final Compilation compilation;
  private final Findings findings;
  private final JavaType type;
  private final Map<TypeElement, Element> named = new LinkedHashMap<>();
  private final List<JavaType> nested = new ArrayList<>();

  StructParser(Compilation compilation, Findings findings, JavaType type) {
    this.compilation = compilation;
    this.findings = findings;
    this.type = type;
  }

  Parsed parse() {
    TypeElement element = type.element();
    boolean isRecord = element.getKind() == ElementKind.RECORD;
    Members finder = new Members(compilation, findings);
    List<Member> members = isRecord ? finder.ofRecord(type) : finder.ofInterface(type);
    if (members.size() > MAX_FIELDS) {
      findings.add(
          element,
          Problem.TOO_LARGE,
          type,
          members.size() + " fields, and the limit is " + MAX_FIELDS,
          "Group some of them in nested records.");
    }
    FieldNames names = new FieldNames(findings, element, members);
    for (JavaType owner : isRecord ? List.of(type) : finder.hierarchyOf(type)) {
      refuseGuessing(owner.element(), members, isRecord || !names.pinnedOrder().isEmpty());
    }
    List<FieldModel> fields = members.stream().map(member -> field(member, names)).toList();
    boolean isSchema = Mirrors.annotation(element, Mirrors.SCHEMA).isPresent();
    Struct struct =
        new Struct(
            new StructType(type.name().withoutAnnotations(), type.key()),
            isRecord,
            isSchema ? Mirrors.generatedName(element) : null,
            names.inOrder(fields),
            fields);
    return new Parsed(struct, named, nested);
  }

  private void refuseGuessing(TypeElement owner, List<Member> members, boolean orderIsKnown) {
    long own = members.stream().filter(m -> Mirrors.owner(m.element()).equals(owner)).count();
    if (own == 0 || !compilation.hasOnlyCompilersViewOf(owner)) {
      return;
    }
    if (compilation.hidesTypeAnnotations()) {
      findings.add(
          type.element(),
          Problem.HIDDEN_DECLARATION,
          owner,
          "a @Nullable in it",
          "Put it on the class path or the module path, or compile with JDK 22 or later.");
    } else if (own > 1 && !orderIsKnown && !compilation.keepsMethodOrder()) {
      findings.add(
          type.element(),
          Problem.HIDDEN_DECLARATION,
          owner,
          "the order of its accessors",
          "Pin the positions with @StreamSchema(order = {...}).");
    }
  }

  private FieldModel field(Member member, FieldNames names) {
    JavaType written = member.type();
    boolean isOptional = written.is(Optional.class) && !written.isRaw();
    JavaType flat = isOptional ? written.part(0).withNullable(true) : written;
    return new FieldModel(
        names.nameOf(member),
        names.aliasesOf(member),
        member.accessor(),
        names.propertyOf(member),
        written.name(),
        isSound(member) ? typeOf(member, flat) : new FieldType.OpaqueType(flat.name(), null, null),
        presenceOf(member, isOptional),
        markersOf(member),
        Objects.requireNonNullElse(compilation.elements().getDocComment(member.element()), ""));
  }

  private boolean isSound(Member member) {
    JavaType written = member.type();
    if (written.depth() > MAX_TYPE_DEPTH || written.flatten().count() > MAX_TYPE_SIZE) {
      findings.add(
          member.element(),
          Problem.TOO_LARGE,
          member,
          "a type that nests more than %d deep, or names more than %d types"
              .formatted(MAX_TYPE_DEPTH, MAX_TYPE_SIZE),
          "Simplify it. A generic record may hold itself only with the same type arguments.");
      return false;
    }
    List<JavaType> missing = written.flatten().filter(each -> each.form() == Form.MISSING).toList();
    missing.forEach(each -> findings.add(member.element(), Problem.MISSING_TYPE, member, each));
    return missing.isEmpty();
  }

  private FieldType typeOf(Member member, JavaType flat) {
    Consumer<JavaType> onNamed =
        used ->
            used.flatten()
                .filter(each -> each.form() == Form.DECLARED)
                .forEach(each -> named.putIfAbsent(each.element(), member.element()));
    onNamed.accept(flat);
    return member
        .annotation(Mirrors.OPAQUE)
        .map(opaque -> new OpaqueParser(compilation, findings, member, onNamed).parse(flat, opaque))
        .orElseGet(
            () -> new TypeParser(compilation, findings, member, onNamed, nested::add).parse(flat));
  }

  private Presence presenceOf(Member member, boolean isOptional) {
    boolean nullable = member.type().nullable();
    if (nullable && isOptional) {
      findings.add(
          member.element(), Problem.INVALID_NULLABLE, member, "Optional", "Keep one of the two.");
    } else if (nullable && member.type().form() == Form.PRIMITIVE) {
      findings.add(
          member.element(),
          Problem.INVALID_NULLABLE,
          member,
          "a primitive",
          "Use its box, or remove @Nullable.");
    }
    if (!member.isDefaulted()) {
      return isOptional ? Presence.OPTIONAL : nullable ? Presence.NULLABLE : Presence.REQUIRED;
    }
    if (nullable || isOptional) {
      findings.add(
          member.element(),
          Problem.INVALID_DEFAULT,
          member,
          nullable ? "is nullable" : "is Optional");
    }
    return Presence.DEFAULTED;
  }

  /** A type annotation is already in the type's name, and must not be repeated. */
  private static List<ClassName> markersOf(Member member) {
    return NullMarks.nullablesOn(member.element()).stream()
        .filter(annotation -> Mirrors.isPublic(annotation) && isForDeclarations(annotation))
        .map(Mirrors::className)
        .toList();
  }

  private static boolean isForDeclarations(TypeElement annotation) {
    Target target = annotation.getAnnotation(Target.class);
    List<ElementType> sites = target == null ? List.of() : List.of(target.value());
    return target == null
        || (sites.containsAll(List.of(ElementType.METHOD, ElementType.PARAMETER))
            && !sites.contains(ElementType.TYPE_USE));
  }
}
