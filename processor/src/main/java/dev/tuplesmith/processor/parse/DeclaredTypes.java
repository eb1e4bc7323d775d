package dev.tuplesmith.processor.parse;

import com.palantir.javapoet.ClassName;
import dev.tuplesmith.processor.internal.libraries.Jdk;
import dev.tuplesmith.processor.internal.libraries.ValueClasses;
import dev.tuplesmith.processor.internal.mirrors.JavaType;
import dev.tuplesmith.processor.internal.mirrors.JavaType.Form;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import dev.tuplesmith.processor.model.FieldType;
import dev.tuplesmith.processor.model.FieldType.EnumType;
import dev.tuplesmith.processor.model.FieldType.MessageType;
import dev.tuplesmith.processor.model.FieldType.OpenType;
import dev.tuplesmith.processor.model.FieldType.SealedType;
import dev.tuplesmith.processor.model.FieldType.StructType;
import dev.tuplesmith.processor.model.FieldType.ThriftType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Finds the encoding of an enum, a record, an interface or a class that is no collection. */
final class DeclaredTypes {
  /** The runtime's {@code Labels} has the same name. */
  private static final String DECLARED_CASE = "*";

  /** The runtime has a tag for these, and they are abstract or hold a cycle. */
  private static final Set<String> JSON_NODES =
      Set.of(
          "com.fasterxml.jackson.databind.JsonNode",
          "com.google.gson.JsonElement",
          "com.google.gson.JsonObject");

  private static final String NAME_ARGUMENTS =
      "Name its type arguments exactly, or " + TypeParser.OPAQUE;

  /** The supertypes of what protobuf and Avro generate, with the library of each. */
  private static final Map<String, String> MESSAGES =
      Map.of(
          "com.google.protobuf.MessageLite", "protobuf",
          "org.apache.avro.specific.SpecificRecord", "avro",
          "org.apache.avro.specific.SpecificFixed", "avro");

  private final StructContext context;
  private final Compilation compilation;
  private final Member member;
  private final TypeParser parser;

  DeclaredTypes(StructContext context, Member member, TypeParser parser) {
    this.context = context;
    this.member = member;
    this.parser = parser;
    compilation = context.compilation();
  }

  FieldType parse(JavaType type) {
    TypeElement element = type.element();
    boolean isJdk = Jdk.owns(element);
    if (element.getKind() == ElementKind.ENUM) {
      return enumeration(element);
    } else if (element.getKind() == ElementKind.RECORD) {
      return struct(type);
    } else if (Mirrors.isSchema(element) && element.getKind() == ElementKind.INTERFACE) {
      return isMarkedOpen() ? open(type, null) : struct(type);
    } else if (SealedCases.isSealed(element) && !isJdk) {
      return sealed(type);
    } else if (ValueClasses.implementationOf(element).isPresent()) {
      return open(type, plainClass(type));
    } else if (type.is(Object.class) || JSON_NODES.contains(Mirrors.qualifiedName(element))) {
      return open(type, null);
    } else if (Mirrors.isAbstract(element)) {
      return parser.isInClass()
              || isMarkedOpen()
              || !context.adapters().subtypesOf(element).isEmpty()
              || Mirrors.qualifiedName(element).equals("org.joda.time.DateTimeZone")
          ? open(type, null)
          : context.unsupported(member, type, remedyForAbstract(isJdk));
    } else if (isJdk) {
      return parser.isInClass()
          ? any(type)
          : context.unsupported(
              member, type, "The JDK's classes are not taken apart, so " + TypeParser.ADAPT);
    }
    return message(element)
        .orElseGet(
            () -> ClassRules.isFinal(element) ? plainClass(type) : open(type, plainClass(type)));
  }

  private static String remedyForAbstract(boolean isJdk) {
    return (isJdk
            ? "Use a type that has one"
            : "Make it a @StreamSchema or sealed, list its classes in @Subtypes")
        + ", or mark the field @Open to take any implementation.";
  }

  private boolean isMarkedOpen() {
    return member.annotation(Mirrors.OPEN).isPresent();
  }

  /** An open type with no encoding of its own, so that Kryo writes an object of its class. */
  static FieldType any(JavaType type) {
    return new OpenType(type.plainName(), List.of());
  }

  /** Listed subtypes make a sealed type, in which the declared class is a case too. */
  private FieldType open(JavaType type, @Nullable FieldType plain) {
    List<FieldType> declared = plain instanceof StructType ? List.of(plain) : List.of();
    List<TypeElement> listed = context.adapters().subtypesOf(type.element());
    if (listed.isEmpty()) {
      return new OpenType(type.plainName(), declared);
    }
    Map<String, FieldType> byName = new TreeMap<>();
    declared.forEach(exact -> byName.put(DECLARED_CASE, exact));
    SealedCases.byName(listed.stream().map(each -> JavaType.of(each, List.of())).toList())
        .forEach((name, each) -> byName.put(name, subtype(each)));
    ClassName erased = ClassName.get(type.element());
    return new OpenType(
        type.plainName(),
        List.of(
            new SealedType(erased, List.copyOf(byName.keySet()), List.copyOf(byName.values()))));
  }

  /** What an open field holds is shared, so even a record is taken apart as a class is. */
  private FieldType subtype(JavaType type) {
    TypeElement element = type.element();
    context.mentions().wanted.putIfAbsent(element, member.site());
    return element.getKind() == ElementKind.ENUM ? enumeration(element) : plainClass(type);
  }

  private static FieldType enumeration(TypeElement element) {
    return new EnumType(
        ClassName.get(element),
        element.getEnclosedElements().stream()
            .filter(each -> each.getKind() == ElementKind.ENUM_CONSTANT)
            .map(each -> Mirrors.simpleName(each))
            .sorted()
            .toList());
  }

  private Optional<FieldType> message(TypeElement element) {
    if (isThrift(element)) {
      return Optional.of(new ThriftType(ClassName.get(element)));
    }
    return MESSAGES.entrySet().stream()
        .filter(each -> compilation.isSubtype(element.asType(), each.getKey()))
        .<FieldType>map(each -> new MessageType(ClassName.get(element), each.getValue()))
        .findFirst();
  }

  private boolean isThrift(TypeElement element) {
    return compilation.isSubtype(element.asType(), "org.apache.thrift.TBase")
        && Mirrors.isPublic(element)
        && element.getTypeParameters().isEmpty()
        && Constructors.of(element).stream()
            .anyMatch(
                c -> c.getParameters().isEmpty() && c.getModifiers().contains(Modifier.PUBLIC));
  }

  /** Inside a class, a record is as lenient and as shared as all else. */
  private FieldType struct(JavaType type) {
    if ((parser.isInClass() || ClassRules.holdsPrivateType(type.element()))
        && !Mirrors.isSchema(type.element())) {
      return plainClass(type);
    }
    return hasExactArguments(type)
        ? nest(type, new Nested(type, context.adapters(), false, member.path(), member.site()))
        : context.unsupported(member, type, NAME_ARGUMENTS);
  }

  private FieldType plainClass(JavaType type) {
    Nested nested =
        new Nested(
            ClassFields.withExactArguments(type, compilation),
            context.adapters(),
            true,
            member.path(),
            member.site());
    if (ClassRules.awaitsImplementation(nested, compilation, context.findings())) {
      return StructContext.standIn(type);
    }
    if (!nested.isSchema() && ClassRules.whyKryoWrites(type, compilation).isPresent()) {
      return any(type);
    }
    Optional<String> flaw = ClassRules.flawOf(type, compilation);
    if (flaw.isPresent()) {
      return context.unsupported(
          member,
          type,
          "It cannot be sent by its fields, since " + flaw.get() + ". So " + TypeParser.ADAPT);
    }
    return nest(type, nested);
  }

  private FieldType nest(JavaType type, Nested nested) {
    if (nested.isSchema() && compilation.lacksGeneratedClass(type.element())) {
      context.report(member, Problem.MISSING_GENERATED_CLASS, type);
    }
    context.nested().add(nested);
    return new StructType(type.plainName(), nested.key());
  }

  private FieldType sealed(JavaType written) {
    JavaType type =
        parser.isInClass() ? ClassFields.withExactArguments(written, compilation) : written;
    if (!hasExactArguments(type)) {
      return context.unsupported(member, type, NAME_ARGUMENTS);
    }
    Map<String, FieldType> byName = new TreeMap<>();
    new SealedCases(compilation, context.findings(), member)
        .of(type)
        .forEach((name, each) -> byName.put(name, sealedCase(each)));
    if (byName.isEmpty()) {
      return context.unsupported(
          member, type, "Give it type arguments that one of its cases can have.");
    }
    return new SealedType(
        written.plainName(), List.copyOf(byName.keySet()), List.copyOf(byName.values()));
  }

  /** A sealed class that is not abstract is a case of itself, beside its subclasses. */
  private FieldType sealedCase(JavaType type) {
    if (type.element().getKind() == ElementKind.CLASS && SealedCases.isSealed(type.element())) {
      parser.mention(type);
      return plainClass(type);
    }
    boolean isNameable = parser.isInClass() || hasExactArguments(type);
    return isNameable ? parser.parse(type) : context.unsupported(member, type, NAME_ARGUMENTS);
  }

  private static boolean hasExactArguments(JavaType type) {
    return !type.isRaw()
        && type.parts().stream().allMatch(p -> p.form() == Form.DECLARED || p.form() == Form.ARRAY);
  }
}
