package dev.tuplesmith.processor.generate;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.tuplesmith.processor.internal.kinds.TypeVisitor;
import dev.tuplesmith.processor.model.FieldType;
import dev.tuplesmith.processor.model.FieldType.AdaptedType;
import dev.tuplesmith.processor.model.FieldType.BuiltInType;
import dev.tuplesmith.processor.model.FieldType.Container;
import dev.tuplesmith.processor.model.FieldType.ContainerType;
import dev.tuplesmith.processor.model.FieldType.EnumType;
import dev.tuplesmith.processor.model.FieldType.MessageType;
import dev.tuplesmith.processor.model.FieldType.NullableType;
import dev.tuplesmith.processor.model.FieldType.OpaqueType;
import dev.tuplesmith.processor.model.FieldType.OpenType;
import dev.tuplesmith.processor.model.FieldType.OptionalType;
import dev.tuplesmith.processor.model.FieldType.ScalarType;
import dev.tuplesmith.processor.model.FieldType.SealedType;
import dev.tuplesmith.processor.model.FieldType.SharedType;
import dev.tuplesmith.processor.model.FieldType.StructType;
import dev.tuplesmith.processor.model.FieldType.ThriftType;
import dev.tuplesmith.processor.model.SchemaModel;
import dev.tuplesmith.processor.model.Struct;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The expression that makes a type's codec, from the constants of the types inside it. */
final class TypeExpressions implements TypeVisitor<CodeBlock> {
  private static final int LINE_LENGTH = 72;

  private final SchemaModel model;
  private final TypesWriter types;

  TypeExpressions(SchemaModel model, TypesWriter types) {
    this.model = model;
    this.types = types;
  }

  @Override
  public CodeBlock scalar(ScalarType type) {
    return CodeBlock.of("$T.scalar($T.class)", Api.CODECS, type.scalar().boxed());
  }

  @Override
  public CodeBlock nullable(NullableType type) {
    return call("nullable", parts(type));
  }

  @Override
  public CodeBlock container(ContainerType type) {
    if (Traits.holdsPrimitives(type)) {
      return call("primitiveArray", literal(type));
    }
    String factory =
        switch (type.container()) {
          case LIST -> "list";
          case SET -> "set";
          case MAP -> "map";
          case ARRAY -> "array";
        };
    return call(factory, parts(type));
  }

  @Override
  public CodeBlock enumeration(EnumType type) {
    String factory = types.isHidden(type.javaType()) ? "hiddenEnumeration" : "enumeration";
    return CodeBlock.of("$T.$L($L$L)", Api.CODECS, factory, literal(type), lines(type));
  }

  @Override
  public CodeBlock struct(StructType type) {
    Struct struct = model.struct(type);
    if (struct.generated() != null) {
      return CodeBlock.of("$T.SCHEMA.codec()", struct.generated());
    }
    return struct.isClass() ? plainClass(struct) : CodeBlock.of("new $T()", types.inline(struct));
  }

  CodeBlock plainClass(Struct struct) {
    TypeName declared = TypeNames.erasure(struct.type().javaType());
    ClassName implementation = Objects.requireNonNull(struct.layout()).implementation();
    return declared.equals(implementation)
        ? call("plainClass", literal(declared), types.fieldsOf(struct))
        : call("plainClass", literal(declared), literal(implementation), types.fieldsOf(struct));
  }

  @Override
  public CodeBlock sealed(SealedType type) {
    CodeBlock cases =
        type.names().stream()
            .map(name -> CodeBlock.of("$S", name))
            .collect(CodeBlock.joining(",$W"));
    return CodeBlock.of(
        "$T.sealed($L,$>$>\n$T.of($L),\n$T.of($L))$<$<",
        Api.CODECS,
        literal(type),
        List.class,
        cases,
        List.class,
        parts(type));
  }

  @Override
  public CodeBlock thrift(ThriftType type) {
    return call("thrift", literal(type));
  }

  @Override
  public CodeBlock opaque(OpaqueType type) {
    return CodeBlock.of(
        "$T.opaque($L, $L, $L)",
        Api.CODECS,
        literal(type),
        type.serializer() == null ? "null" : CodeBlock.of("$T.class", type.serializer()),
        type.copier() == null ? "null" : CodeBlock.of("new $T()", type.copier()));
  }

  @Override
  public CodeBlock open(OpenType type) {
    return type.parts().isEmpty()
        ? call("open", literal(type))
        : call("open", literal(type), parts(type));
  }

  @Override
  public CodeBlock shared(SharedType type) {
    return call(
        type.container() == Container.MAP ? "sharedMap" : "sharedCollection",
        literal(type),
        parts(type));
  }

  @Override
  public CodeBlock adapted(AdaptedType type) {
    String adapter = types.adapter(type.adapter());
    return call(
        "adapted",
        literal(type),
        CodeBlock.of("$L::toWire", adapter),
        CodeBlock.of("$L::fromWire", adapter),
        parts(type));
  }

  @Override
  public CodeBlock optional(OptionalType type) {
    return call("optional", parts(type));
  }

  @Override
  public CodeBlock builtIn(BuiltInType type) {
    return call("builtIn", literal(type));
  }

  @Override
  public CodeBlock message(MessageType type) {
    return call(type.library(), literal(type));
  }

  private static CodeBlock call(String factory, CodeBlock... arguments) {
    return CodeBlock.of(
        "$T.$L($L)", Api.CODECS, factory, CodeBlock.join(List.of(arguments), ",$W"));
  }

  private CodeBlock literal(FieldType type) {
    return literal(TypeNames.erasure(type.javaType()));
  }

  private CodeBlock literal(TypeName erased) {
    if (!types.isHidden(erased)) {
      return CodeBlock.of("$T.class", erased);
    }
    return erased instanceof ArrayTypeName array
        ? CodeBlock.of("$L.arrayType()", literal(array.componentType()))
        : CodeBlock.of(
            "$T.classNamed($T.class, $S)",
            Api.CODECS,
            model.generated(),
            TypeNames.binaryName(erased));
  }

  private CodeBlock parts(FieldType type) {
    return type.parts().stream()
        .map(part -> CodeBlock.of("$L", types.constant(part)))
        .collect(CodeBlock.joining(",$W"));
  }

  /** Many names to a literal keep a large enum's initializer small. */
  private static CodeBlock lines(EnumType type) {
    List<String> lines = new ArrayList<>();
    for (String name : type.constants()) {
      int last = lines.size() - 1;
      if (last >= 0 && lines.get(last).length() + name.length() < LINE_LENGTH) {
        lines.set(last, lines.get(last) + " " + name);
      } else {
        lines.add(name);
      }
    }
    return lines.stream().map(line -> CodeBlock.of(",$W$S", line)).collect(CodeBlock.joining(""));
  }
}
