package dev.tuplesmith.processor.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.tuplesmith.processor.internal.kinds.TypeVisitor;
import dev.tuplesmith.processor.model.FieldType;
import dev.tuplesmith.processor.model.FieldType.ContainerType;
import dev.tuplesmith.processor.model.FieldType.EnumType;
import dev.tuplesmith.processor.model.FieldType.NullableType;
import dev.tuplesmith.processor.model.FieldType.OpaqueType;
import dev.tuplesmith.processor.model.FieldType.ScalarType;
import dev.tuplesmith.processor.model.FieldType.SealedType;
import dev.tuplesmith.processor.model.FieldType.StructType;
import dev.tuplesmith.processor.model.FieldType.ThriftType;
import dev.tuplesmith.processor.model.SchemaModel;
import dev.tuplesmith.processor.model.Struct;
import dev.tuplesmith.processor.model.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** Writes the class of constants that holds a codec for each field type in use. */
final class TypesWriter {
  private static final int LINE_LENGTH = 72;

  /** A plain record, whose codec this generated class has to hold. */
  record Inlined(Struct struct, ClassName codec) {}

  private final SchemaModel model;
  private final Names names;
  private final Scope scope = Scope.ofMembers(List.of());
  private final Map<FieldType, String> constants = new HashMap<>();
  private final List<FieldSpec> declarations = new ArrayList<>();
  private final Deque<Inlined> unwritten = new ArrayDeque<>();

  TypesWriter(SchemaModel model, Names names) {
    this.model = model;
    this.names = names;
  }

  /** An expression for the type's codec. */
  CodeBlock codec(FieldType type) {
    return CodeBlock.of("$T.$L", names.types, constant(type));
  }

  /** The next plain record that a codec has named, and that has no codec class yet. */
  Optional<Inlined> nextInlined() {
    return Optional.ofNullable(unwritten.poll());
  }

  /** Nothing for a schema with no fields. */
  Optional<TypeSpec> write() {
    return declarations.isEmpty() ? Optional.empty() : Optional.of(constants());
  }

  private TypeSpec constants() {
    return TypeSpec.classBuilder(names.types)
        .addJavadoc(
            "A class of its own, so that schemas that hold each other can be initialized.\n")
        .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
        .addFields(declarations)
        .build();
  }

  private String constant(FieldType written) {
    FieldType type =
        written instanceof ScalarType scalar
            ? new ScalarType(scalar.scalar().boxed(), scalar.scalar())
            : written;
    String constant = constants.get(type);
    if (constant == null) {
      // This declares the type's parts first.
      CodeBlock initializer = new Initializer().visit(type);
      constant = scope.claim(Words.shortened(Traits.of(type).title()));
      constants.put(type, constant);
      TypeName codec = ParameterizedTypeName.get(Api.CODEC, type.javaType());
      declarations.add(
          FieldSpec.builder(codec, constant, Modifier.STATIC, Modifier.FINAL)
              .initializer(initializer)
              .build());
    }
    return constant;
  }

  /** The expression that makes a type's codec. */
  private final class Initializer implements TypeVisitor<CodeBlock> {
    @Override
    public CodeBlock scalar(ScalarType type) {
      return CodeBlock.of("$T.scalar($T.class)", Api.CODECS, type.scalar().boxed());
    }

    @Override
    public CodeBlock nullable(NullableType type) {
      return CodeBlock.of("$T.nullable($L)", Api.CODECS, parts(type));
    }

    @Override
    public CodeBlock container(ContainerType type) {
      if (Traits.holdsPrimitives(type)) {
        return CodeBlock.of("$T.primitiveArray($T.class)", Api.CODECS, erased(type));
      }
      String factory =
          switch (type.container()) {
            case LIST -> "list";
            case SET -> "set";
            case MAP -> "map";
            case ARRAY -> "array";
          };
      return CodeBlock.of("$T.$L($L)", Api.CODECS, factory, parts(type));
    }

    @Override
    public CodeBlock enumeration(EnumType type) {
      return CodeBlock.of("$T.enumeration($T.class$L)", Api.CODECS, erased(type), lines(type));
    }

    @Override
    public CodeBlock struct(StructType type) {
      Struct struct = model.struct(type);
      if (struct.generated() != null) {
        return CodeBlock.of("$T.SCHEMA.codec()", struct.generated());
      }
      ClassName codec = names.newClass(TypeNames.simpleName(type.javaType()), "Codec");
      unwritten.add(new Inlined(struct, codec));
      return CodeBlock.of("new $T()", codec);
    }

    @Override
    public CodeBlock sealed(SealedType type) {
      CodeBlock cases =
          type.names().stream()
              .map(name -> CodeBlock.of("$S", name))
              .collect(CodeBlock.joining(",$W"));
      return CodeBlock.of(
          "$T.sealed($T.class,$>$>\n$T.of($L),\n$T.of($L))$<$<",
          Api.CODECS,
          erased(type),
          List.class,
          cases,
          List.class,
          parts(type));
    }

    @Override
    public CodeBlock thrift(ThriftType type) {
      return CodeBlock.of("$T.thrift($T.class)", Api.CODECS, erased(type));
    }

    @Override
    public CodeBlock opaque(OpaqueType type) {
      return CodeBlock.of(
          "$T.opaque($T.class, $L, $L)",
          Api.CODECS,
          erased(type),
          type.serializer() == null ? "null" : CodeBlock.of("$T.class", type.serializer()),
          type.copier() == null ? "null" : CodeBlock.of("new $T()", type.copier()));
    }
  }

  private static TypeName erased(FieldType type) {
    return TypeNames.erasure(type.javaType());
  }

  private CodeBlock parts(FieldType type) {
    return type.parts().stream()
        .map(part -> CodeBlock.of("$L", constant(part)))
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
