package dev.tuplesmith.processor.parse;

import com.palantir.javapoet.ClassName;
import dev.tuplesmith.processor.internal.mirrors.JavaType;
import dev.tuplesmith.processor.internal.mirrors.JavaType.Form;
import dev.tuplesmith.processor.internal.mirrors.Mentions;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import dev.tuplesmith.processor.model.FieldType;
import dev.tuplesmith.processor.model.FieldType.Container;
import dev.tuplesmith.processor.model.FieldType.ContainerType;
import dev.tuplesmith.processor.model.FieldType.EnumType;
import dev.tuplesmith.processor.model.FieldType.NullableType;
import dev.tuplesmith.processor.model.FieldType.ScalarType;
import dev.tuplesmith.processor.model.FieldType.SealedType;
import dev.tuplesmith.processor.model.FieldType.StructType;
import dev.tuplesmith.processor.model.FieldType.ThriftType;
import dev.tuplesmith.processor.model.Scalar;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Finds the encoding of one member's type, or reports why it has none. */
final class TypeParser {
  private static final String OPAQUE = "mark the field @Opaque to let Kryo write it.";
  private static final String NAME_ARGUMENTS = "Name its type arguments exactly, or " + OPAQUE;

  private final Compilation compilation;
  private final Findings findings;
  private final Member member;
  private final Mentions mentions;
  private final Consumer<JavaType> onStruct;

  /** The callback gets each struct, which is yet to be parsed. */
  TypeParser(
      Compilation compilation,
      Findings findings,
      Member member,
      Mentions mentions,
      Consumer<JavaType> onStruct) {
    this.compilation = compilation;
    this.findings = findings;
    this.member = member;
    this.mentions = mentions;
    this.onStruct = onStruct;
  }

  /** After an error the result is a stand-in, so that parsing goes on and finds the others. */
  FieldType parse(JavaType written) {
    JavaType type = written.upperBound();
    FieldType present =
        switch (type.form()) {
          case PRIMITIVE ->
              new ScalarType(
                  type.plainName(),
                  Scalar.boxedAs((ClassName) type.plainName().box()).orElseThrow());
          case ARRAY -> container(type, Container.ARRAY);
          case DECLARED -> declared(type);
          default -> unsupported(type, "Name an exact type in its place, or " + OPAQUE);
        };
    return type.nullable() ? new NullableType(present) : present;
  }

  private FieldType declared(JavaType type) {
    TypeElement element = type.element();
    Optional<Scalar> scalar = Scalar.boxedAs(ClassName.get(element));
    if (scalar.isPresent()) {
      return new ScalarType(type.plainName(), scalar.get());
    } else if (type.is(List.class)) {
      return container(type, Container.LIST);
    } else if (type.is(Set.class)) {
      return container(type, Container.SET);
    } else if (type.is(Map.class)) {
      return container(type, Container.MAP);
    } else if (element.getKind() == ElementKind.ENUM) {
      return enumeration(element);
    } else if (element.getKind() == ElementKind.RECORD || isSchemaInterface(element)) {
      return struct(type);
    } else if (SealedCases.isSealedInterface(element)) {
      return sealed(type);
    } else if (isThrift(element)) {
      return new ThriftType(ClassName.get(element));
    }
    return unsupported(type, remedyFor(element));
  }

  private FieldType container(JavaType type, Container container) {
    if (type.isRaw()) {
      return unsupported(type, NAME_ARGUMENTS);
    }
    return new ContainerType(
        type.plainName(), container, type.parts().stream().map(this::parse).toList());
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

  private FieldType struct(JavaType type) {
    if (!hasExactArguments(type)) {
      return unsupported(type, NAME_ARGUMENTS);
    }
    TypeElement element = type.element();
    if (Mirrors.isSchema(element) && compilation.lacksGeneratedClass(element)) {
      findings.add(member.element(), Problem.MISSING_GENERATED_CLASS, member, type);
    }
    onStruct.accept(type);
    return new StructType(type.plainName(), type.key());
  }

  private FieldType sealed(JavaType type) {
    if (!hasExactArguments(type)) {
      return unsupported(type, NAME_ARGUMENTS);
    }
    Map<String, FieldType> byName = new TreeMap<>();
    new SealedCases(compilation, findings, member)
        .of(type)
        .forEach(
            (name, each) -> {
              mentions.add(each, member.element());
              byName.put(name, sealedCase(each));
            });
    if (byName.isEmpty()) {
      return unsupported(type, "Give it type arguments that one of its cases can have.");
    }
    return new SealedType(
        type.plainName(), List.copyOf(byName.keySet()), List.copyOf(byName.values()));
  }

  private FieldType sealedCase(JavaType type) {
    ElementKind kind = type.element().getKind();
    return kind == ElementKind.RECORD
            || kind == ElementKind.ENUM
            || isSchemaInterface(type.element())
        ? declared(type)
        : unsupported(type, "Make each case of the sealed interface a record, or " + OPAQUE);
  }

  private static boolean hasExactArguments(JavaType type) {
    return !type.isRaw()
        && type.parts().stream().allMatch(p -> p.form() == Form.DECLARED || p.form() == Form.ARRAY);
  }

  private static boolean isSchemaInterface(TypeElement element) {
    return element.getKind() == ElementKind.INTERFACE && Mirrors.isSchema(element);
  }

  private boolean isThrift(TypeElement element) {
    return compilation.isSubtype(element.asType(), "org.apache.thrift.TBase")
        && Mirrors.isPublic(element)
        && element.getTypeParameters().isEmpty()
        && !element.getModifiers().contains(Modifier.ABSTRACT)
        && ElementFilter.constructorsIn(element.getEnclosedElements()).stream()
            .anyMatch(
                c -> c.getParameters().isEmpty() && c.getModifiers().contains(Modifier.PUBLIC));
  }

  private String remedyFor(TypeElement element) {
    if (compilation.isSubtype(element.asType(), "java.util.Collection")
        || compilation.isSubtype(element.asType(), "java.util.Map")) {
      return "Declare it as a List, a Set or a Map, which take any implementation, or " + OPAQUE;
    }
    if (Mirrors.qualifiedName(element).startsWith("java.util.Optional")) {
      return "Use Optional<T> only as a field's whole type; inside one, write @Nullable T.";
    }
    if (Mirrors.qualifiedName(element).matches("javax?\\..*")) {
      return "Use a type that has one, or " + OPAQUE;
    }
    return "Make it a record or a @StreamSchema, or " + OPAQUE;
  }

  private FieldType unsupported(JavaType type, String remedy) {
    findings.add(member.element(), Problem.UNSUPPORTED_TYPE, member, type, remedy);
    return new FieldType.OpaqueType(type.plainName(), null, null);
  }
}
