package dev.tuplesmith.processor.parse;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.tuplesmith.processor.internal.compilers.AnnotationValues;
import dev.tuplesmith.processor.internal.layout.ClassLayout;
import dev.tuplesmith.processor.internal.libraries.Jdk;
import dev.tuplesmith.processor.internal.marks.DefaultMark;
import dev.tuplesmith.processor.internal.marks.SecretMarks;
import dev.tuplesmith.processor.internal.mirrors.JavaType;
import dev.tuplesmith.processor.internal.mirrors.JavaType.Form;
import dev.tuplesmith.processor.internal.mirrors.Mentions;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import dev.tuplesmith.processor.internal.mirrors.NullMarks;
import dev.tuplesmith.processor.model.Fallback;
import dev.tuplesmith.processor.model.FieldModel;
import dev.tuplesmith.processor.model.FieldModel.Presence;
import dev.tuplesmith.processor.model.FieldType;
import dev.tuplesmith.processor.model.FieldType.StructType;
import dev.tuplesmith.processor.model.Struct;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Parses the fields of one schema, or of a record or class inside it. */
final class StructParser {
  /** Keeps each generated method under the JVM's 64 KB. */
  private static final int MAX_FIELDS = 500;

  /** These two also end a generic record that nests ever larger arguments. */
  private static final int MAX_TYPE_DEPTH = 32;

  private static final int MAX_TYPE_SIZE = 500;

  /** A struct, with what its codec would name and the structs that its fields hold. */
  record Parsed(Struct struct, Mentions mentions, List<Nested> nested) {}

  private final Compilation compilation;
  private final Findings findings;
  private final Nested struct;
  private final JavaType type;
  private final Mentions mentions = new Mentions();
  private final StructContext context;
  private final Set<String> behindMarkedAccessors = new HashSet<>();

  StructParser(Compilation compilation, Findings findings, Nested struct) {
    this.compilation = compilation;
    this.findings = findings;
    this.struct = struct;
    type = struct.type();
    context =
        new StructContext(compilation, findings, struct.adapters(), mentions, new ArrayList<>());
  }

  Parsed parse() {
    Members finder = new Members(compilation, findings, type);
    if (!struct.isClass()) {
      return parse(finder.hierarchy(), finder.find(), null);
    }
    ClassFields fields = new ClassFields(compilation, findings, struct);
    List<Member> members = fields.find();
    ClassLayout layout = fields.layout();
    mentions.wanted.put(
        ClassRules.implementationOf(type, compilation).orElse(type).element(), struct.site());
    return parse(finder.hierarchy(), members, layout);
  }

  private Parsed parse(
      List<JavaType> hierarchy, List<Member> members, @Nullable ClassLayout layout) {
    TypeElement element = type.element();
    boolean isRecord = element.getKind() == ElementKind.RECORD && !struct.isClass();
    if (isRecord) {
      mentions.members.addAll(ElementFilter.constructorsIn(element.getEnclosedElements()));
    }
    hierarchy.stream()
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
    FieldNames names = new FieldNames(compilation, findings, hierarchy, members);
    for (JavaType owner : isRecord ? List.of(type) : hierarchy) {
      refuseGuessing(owner.element(), members, isRecord || !names.pinnedOrder().isEmpty());
    }
    if (isRecord || struct.isClass()) {
      List<String> declared = members.stream().map(m -> Mirrors.simpleName(m.element())).toList();
      behindMarkedAccessors.addAll(SecretMarks.behindAccessors(element, declared));
    }
    List<FieldModel> fields =
        members.stream()
            .map(member -> struct.isClass() ? fieldOfClass(member, names) : field(member, names))
            .toList();
    Struct parsed =
        new Struct(
            new StructType(type.plainName(), struct.key()),
            isRecord,
            Mirrors.isSchema(element) ? Mirrors.generatedName(element) : null,
            names.inOrder(fields),
            fields,
            layout);
    return new Parsed(parsed, mentions, context.nested());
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
    // An opaque OptionalInt is a value like any other.
    boolean isOpaque = member.annotation(Mirrors.OPAQUE).isPresent() && !written.is(Optional.class);
    Optional<JavaType> content = isOpaque ? Optional.empty() : contentOfOptional(written);
    boolean isOptional = content.isPresent();
    JavaType flat = content.map(each -> each.withNullable(true)).orElse(written);
    awaitConstants(member.element(), member.annotation(Mirrors.FIELD));
    mentions.members.addAll(member.declarations());
    Fallback fallback = fallbackOf(member);
    return new FieldModel(
        names.nameOf(member),
        names.aliasesOf(member),
        member.accessor(),
        names.propertyOf(member),
        written.name(),
        marked(flat.upperBound().name(), flat.nullable(), member),
        isSound(member) ? typeOf(member, flat) : new FieldType.OpaqueType(flat.name(), null, null),
        presenceOf(member, isOptional, fallback != null),
        NullMarks.markersOf(member.element()).stream().map(ClassName::get).toList(),
        Objects.requireNonNullElse(compilation.elements().getDocComment(member.element()), ""),
        CarriedAnnotations.ofField(member, compilation),
        isSensitive(member),
        fallback);
  }

  /** The body of an interface's default method is no default for what implements it. */
  private @Nullable Fallback fallbackOf(Member member) {
    Optional<AnnotationMirror> mark =
        member.declarations().stream()
            .filter(each -> !each.getModifiers().contains(Modifier.DEFAULT))
            .flatMap(each -> Mirrors.annotation(each, Mirrors.DEFAULT).stream())
            .findFirst();
    TypeElement owner = type.element();
    if (mark.isEmpty() || (owner.getKind() == ElementKind.INTERFACE && !struct.isClass())) {
      return null;
    }
    awaitConstants(member.element(), mark);
    try {
      return new DefaultMark(mark.get(), member.element(), member.type())
          .read(owner, ClassRules.isConstructed(owner), compilation.types());
    } catch (DefaultMark.Unusable e) {
      findings.add(member.site(), Problem.INVALID_DEFAULT, member, String.valueOf(e.getMessage()));
      return null;
    }
  }

  /** An adapter's wire form does not say which part of it was the secret. */
  private boolean isSensitive(Member member) {
    return member.annotation(Mirrors.SENSITIVE).isPresent()
        || behindMarkedAccessors.contains(Mirrors.simpleName(member.element()))
        || member
            .type()
            .flatten()
            .anyMatch(
                each ->
                    each.declared() != null
                        && struct.adapters().of(each).isPresent()
                        && SecretMarks.areIn(each));
  }

  private TypeName marked(TypeName name, boolean takesNull, Member member) {
    return CarriedAnnotations.marked(name, takesNull, member, type.element(), compilation);
  }

  private Optional<JavaType> contentOfOptional(JavaType type) {
    if (type.is(Optional.class) && !type.isRaw()) {
      return Optional.of(type.part(0).form() == Form.UNKNOWN ? compilation.object() : type.part(0));
    }
    return Jdk.contentOfOptional(type.plainName())
        .map(box -> compilation.find("", box.getName()))
        .map(box -> JavaType.of(box, List.of()));
  }

  /**
   * Only a schema's builder names the field's type, and it says Object for one that it cannot see.
   */
  private FieldModel fieldOfClass(Member member, FieldNames names) {
    JavaType written = member.type();
    String home = ClassName.get(type.element()).packageName();
    boolean isSound = isSound(member);
    boolean isNamed =
        isSound
            && struct.isSchema()
            && written
                .flatten()
                .allMatch(
                    each -> each.declared() == null || Mirrors.isVisibleFrom(home, each.element()));
    if (isNamed) {
      mentions.add(written, member.site());
    }
    awaitConstants(member.element(), member.annotation(Mirrors.FIELD));
    Fallback fallback = fallbackOf(member);
    TypeName name = marked(isNamed ? written.name() : ClassName.OBJECT, written.nullable(), member);
    return new FieldModel(
        names.nameOf(member),
        names.aliasesOf(member),
        member.accessor(),
        member.accessor().replace('.', '_'),
        name,
        name,
        isSound ? typeOf(member, written) : StructContext.standIn(written),
        written.nullable() && written.form() != Form.PRIMITIVE
            ? Presence.NULLABLE
            : fallback == null ? Presence.REQUIRED : Presence.DEFAULTED,
        NullMarks.markersOf(member.element()).stream().map(ClassName::get).toList(),
        Objects.requireNonNullElse(compilation.elements().getDocComment(member.element()), ""),
        CarriedAnnotations.ofField(member, compilation),
        isSensitive(member),
        fallback);
  }

  private boolean isSound(Member member) {
    JavaType written = member.type();
    if (written.depth() > MAX_TYPE_DEPTH || written.flatten().count() > MAX_TYPE_SIZE) {
      findings.add(
          member.site(),
          Problem.TOO_LARGE,
          member,
          "a type that nests more than %d deep, or names more than %d types"
              .formatted(MAX_TYPE_DEPTH, MAX_TYPE_SIZE),
          "Simplify it. A generic type may hold itself only with the same type arguments.");
      return false;
    }

    List<JavaType> missing = written.flatten().filter(each -> each.form() == Form.MISSING).toList();
    missing.forEach(
        each -> findings.add(member.site(), Problem.MISSING_TYPE, member, "the type " + each));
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
    if (struct.isClass()) {
      flat.flatten()
          .filter(each -> each.declared() != null)
          .forEach(each -> mentions.wanted.putIfAbsent(each.element(), member.site()));
    } else {
      mentions.add(flat, member.element());
    }
    TypeParser.Holder holder =
        struct.isClass() ? TypeParser.Holder.CLASS : TypeParser.Holder.SCHEMA;
    return member
        .annotation(Mirrors.OPAQUE)
        .map(
            opaque -> new OpaqueParser(compilation, findings, member, mentions).parse(flat, opaque))
        .orElseGet(() -> new TypeParser(context, member, holder).parse(flat));
  }

  private Presence presenceOf(Member member, boolean isOptional, boolean hasFallback) {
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
    if (!member.isDefaulted() && !hasFallback) {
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
