package dev.tuplesmith.processor.parse;

import com.palantir.javapoet.ClassName;
import dev.tuplesmith.processor.internal.compilers.AnnotationValues;
import dev.tuplesmith.processor.internal.mirrors.JavaType;
import dev.tuplesmith.processor.internal.mirrors.JavaType.Form;
import dev.tuplesmith.processor.internal.mirrors.Mentions;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import dev.tuplesmith.processor.internal.mirrors.NullMarks;
import dev.tuplesmith.processor.model.FieldModel;
import dev.tuplesmith.processor.model.FieldModel.Presence;
import dev.tuplesmith.processor.model.FieldType;
import dev.tuplesmith.processor.model.FieldType.StructType;
import dev.tuplesmith.processor.model.Struct;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Parses the fields of one schema or nested record. */
final class StructParser {
  /** Keeps each generated method under the JVM's 64 KB. */
  private static final int MAX_FIELDS = 500;

  /** These two also end a generic record that nests ever larger arguments. */
  private static final int MAX_TYPE_DEPTH = 32;

  private static final int MAX_TYPE_SIZE = 500;

  /** A struct, with what its codec would name and the structs that its fields hold. */
  record Parsed(Struct struct, Mentions mentions, List<JavaType> nested) {}

  private final Compilation compilation;
  private final Findings findings;
  private final JavaType type;
  private final Mentions mentions = new Mentions();
  private final List<JavaType> nested = new ArrayList<>();

  StructParser(Compilation compilation, Findings findings, JavaType type) {
    this.compilation = compilation;
    this.findings = findings;
    this.type = type;
  }

  Parsed parse() {
    TypeElement element = type.element();
    boolean isRecord = element.getKind() == ElementKind.RECORD;
    Members finder = new Members(compilation, findings, type);
    List<Member> members = finder.find();
    if (isRecord) {
      mentions.members.addAll(ElementFilter.constructorsIn(element.getEnclosedElements()));
    }
    finder.hierarchy().stream()
        .map(JavaType::element)
        .forEach(owner -> awaitConstants(owner, Mirrors.annotation(owner, Mirrors.SCHEMA)));
    if (members.size() > MAX_FIELDS) {
      findings.add(
          element,
          Problem.TOO_LARGE,
          type,
          members.size() + " fields, and the limit is " + MAX_FIELDS,
          "Group some of them in nested records.");
    }
    FieldNames names = new FieldNames(compilation, findings, finder.hierarchy(), members);
    for (JavaType owner : isRecord ? List.of(type) : finder.hierarchy()) {
      refuseGuessing(owner.element(), members, isRecord || !names.pinnedOrder().isEmpty());
    }
    List<FieldModel> fields = members.stream().map(member -> field(member, names)).toList();
    Struct struct =
        new Struct(
            new StructType(type.plainName(), type.key()),
            isRecord,
            Mirrors.isSchema(element) ? Mirrors.generatedName(element) : null,
            names.inOrder(fields),
            fields);
    return new Parsed(struct, mentions, nested);
  }

  private void awaitConstants(Element site, Optional<AnnotationMirror> annotation) {
    if (annotation.filter(AnnotationValues::isUnresolved).isPresent()) {
      findings.add(site, Problem.MISSING_TYPE, site.getSimpleName(), "a constant");
    }
  }

  private void refuseGuessing(TypeElement owner, List<Member> members, boolean orderIsKnown) {
    long own = members.stream().filter(m -> Mirrors.owner(m.element()).equals(owner)).count();
    if (own == 0 || !compilation.classFiles().isUnreadable(owner)) {
      return;
    }
    if (compilation.host().hidesTypeAnnotations()) {
      findings.add(
          type.element(),
          Problem.HIDDEN_DECLARATION,
          owner,
          "a @Nullable in it",
          "Put it on the class path or the module path, or compile with JDK 22 or later.");
    } else if (own > 1 && !orderIsKnown && !compilation.host().keepsOrderOfMethods()) {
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
    awaitConstants(member.element(), member.annotation(Mirrors.FIELD));
    mentions.members.addAll(member.declarations());
    return new FieldModel(
        names.nameOf(member),
        names.aliasesOf(member),
        member.accessor(),
        names.propertyOf(member),
        written.name(),
        flat.upperBound().name(),
        isSound(member) ? typeOf(member, flat) : new FieldType.OpaqueType(flat.name(), null, null),
        presenceOf(member, isOptional),
        NullMarks.markersOf(member.element()).stream().map(ClassName::get).toList(),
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
    missing.forEach(
        each -> findings.add(member.element(), Problem.MISSING_TYPE, member, "the type " + each));
    if (written.flatten().anyMatch(each -> each.form() == Form.VARIABLE)) {
      findings.add(
          type.element(),
          Problem.UNSUPPORTED_TYPE,
          member,
          written,
          "Give " + Mirrors.owner(member.element()).getSimpleName() + " its type arguments.");
      return false;
    }
    return missing.isEmpty();
  }

  private FieldType typeOf(Member member, JavaType flat) {
    mentions.add(flat, member.element());
    return member
        .annotation(Mirrors.OPAQUE)
        .map(
            opaque -> new OpaqueParser(compilation, findings, member, mentions).parse(flat, opaque))
        .orElseGet(
            () -> new TypeParser(compilation, findings, member, mentions, nested::add).parse(flat));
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
}
