package dev.tuplesmith.processor.generate;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.tuplesmith.processor.model.FieldModel;
import dev.tuplesmith.processor.model.FieldModel.Presence;
import dev.tuplesmith.processor.model.FieldType.NullableType;
import dev.tuplesmith.processor.model.Struct;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import javax.lang.model.element.Modifier;

/** Writes the codec class of the schema, or of a plain record inside it. */
final class CodecWriter {
  private final FieldCode code;
  private final Struct struct;
  private final TypeName type;

  CodecWriter(FieldCode code, Struct struct) {
    this.code = code;
    this.struct = struct;
    type = struct.type().javaType();
  }

  TypeSpec write(ClassName name) {
    TypeName erased = TypeNames.erasure(type);
    TypeName implementation = struct.isRecord() ? erased : code.names().immutable;
    TypeSpec.Builder codec =
        TypeSpec.classBuilder(name)
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
            .superclass(ParameterizedTypeName.get(Api.STRUCT_CODEC, type))
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addStatement("super($T.class, $T.class)", erased, implementation)
                    .build())
            .addMethods(List.of(listFields(), writeMethod(), readMethod(), get(), create()));
    if (struct.equals(code.model().root()) && !struct.fields().isEmpty()) {
      codec.addMethod(writeFrame()).addMethod(readFrame());
    }
    return (struct.isRecord() ? codec.addMethod(snapshot()) : codec).build();
  }

  private MethodSpec listFields() {
    return override("listFields", Modifier.PROTECTED, Api.LIST_OF_FIELDS)
        .addStatement("return $L", TypesWriter.listOfFields(struct, code.types()::codec))
        .build();
  }

  private MethodSpec writeMethod() {
    MethodSpec.Builder method =
        override("write", Modifier.PUBLIC, TypeName.VOID)
            .addParameter(Api.WRITER, "out")
            .addParameter(type, "value");
    return writeFields(method).addStatement("out.leave()").build();
  }

  private MethodSpec writeFrame() {
    MethodSpec.Builder method =
        override("writeFrame", Modifier.PUBLIC, TypeName.VOID)
            .addParameter(Api.KRYO, "kryo")
            .addParameter(Api.OUTPUT, "output")
            .addParameter(int.class, "fingerprint")
            .addParameter(ClassName.OBJECT, "accepted")
            .addStatement("$1T value = ($1T) accepted", type)
            .addStatement("$1T out = new $1T(kryo, output, fingerprint)", Api.WRITER);
    return writeFields(method).addStatement("out.finish()").build();
  }

  private MethodSpec.Builder writeFields(MethodSpec.Builder method) {
    method.addStatement("out.enter()");
    if (struct.fields().isEmpty()) {
      method.addStatement("out.writeByte((byte) 0)");
    }
    for (FieldModel field : struct.fields()) {
      if (field.type() instanceof NullableType nullable) {
        String local = code.names().local(field);
        method
            .addStatement("$T $L = $L", nullable.javaType(), local, code.flatten(field))
            .beginControlFlow("if (out.writePresence($L))", local)
            .addStatement("$L", code.write(nullable.present(), CodeBlock.of("$L", local)))
            .endControlFlow();
      } else {
        method.addStatement("$L", code.write(field.type(), code.flatten(field)));
      }
    }
    return method;
  }

  private MethodSpec readMethod() {
    MethodSpec.Builder method =
        override("read", Modifier.PUBLIC, type).addParameter(Api.READER, "in");
    CodeBlock value = readFields(method);
    return method.addStatement("in.leave()").addStatement("return $L", value).build();
  }

  private MethodSpec readFrame() {
    MethodSpec.Builder method =
        override("readFrame", Modifier.PROTECTED, ClassName.OBJECT)
            .addParameter(Api.KRYO, "kryo")
            .addParameter(Api.INPUT, "input")
            .addStatement("$1T in = new $1T(kryo, input)", Api.READER);
    CodeBlock value = readFields(method);
    return method.addStatement("return in.finish($L)", value).build();
  }

  /** Returns the expression that makes a value of what was read. */
  private CodeBlock readFields(MethodSpec.Builder method) {
    method.addStatement("in.enter()");
    if (struct.fields().isEmpty()) {
      method.addStatement("in.readByte()");
    }
    // A value that is allocated after its fields were read is filled without the collector's
    // barriers.
    return gather(method, index -> code.read(struct.fields().get(index).type()));
  }

  private MethodSpec get() {
    MethodSpec.Builder method =
        override("get", Modifier.PUBLIC, ClassName.OBJECT)
            .addParameter(type, "value")
            .addParameter(int.class, "index");
    CodeBlock refusal = CodeBlock.of("throw new $T(index)", IndexOutOfBoundsException.class);
    if (struct.fields().isEmpty()) {
      return method.addStatement(refusal).build();
    }
    method.beginControlFlow("return switch (index)");
    for (int i = 0; i < struct.fields().size(); i++) {
      method.addStatement("case $L -> $L", i, code.flatten(struct.fields().get(i)));
    }
    return method.addStatement("default -> $L", refusal).addCode("$<};\n").build();
  }

  private MethodSpec create() {
    MethodSpec.Builder method =
        override("create", Modifier.PROTECTED, type)
            .addParameter(ArrayTypeName.of(ClassName.OBJECT), "fields");
    if (!struct.fields().stream()
        .allMatch(field -> TypeNames.isReifiable(field.type().javaType()))) {
      method.addAnnotation(Layout.suppress(List.of("unchecked")));
    }
    CodeBlock value =
        gather(
            method,
            index -> {
              TypeName flat = struct.fields().get(index).type().javaType();
              return flat.equals(ClassName.OBJECT)
                  ? CodeBlock.of("fields[$L]", index)
                  : CodeBlock.of("($T) fields[$L]", flat.box(), index);
            });
    return method.addStatement("return $L", value).build();
  }

  /**
   * Adds a statement for each field, and returns the expression that makes a value of them. For a
   * record, locals of the components' own types rule out its other constructors.
   */
  private CodeBlock gather(MethodSpec.Builder method, IntFunction<CodeBlock> source) {
    if (!struct.isRecord()) {
      method.addStatement("$1T builder = new $1T()", code.names().builder);
    }
    for (int i = 0; i < struct.fields().size(); i++) {
      FieldModel field = struct.fields().get(i);
      CodeBlock target =
          struct.isRecord()
              ? CodeBlock.of("$T $L", field.type().javaType(), code.names().local(field))
              : CodeBlock.of("builder.$L", code.variable(field));
      method.addStatement("$L = $L", target, source.apply(i));
    }
    return struct.isRecord() ? newRecord(this::argument) : CodeBlock.of("builder.build()");
  }

  /**
   * A record is the user's own class, so it is checked each time, and copied only if it must be.
   */
  private MethodSpec snapshot() {
    MethodSpec.Builder method =
        override("snapshot", Modifier.PROTECTED, type)
            .addParameter(type, "value")
            .addParameter(int.class, "depth");
    List<CodeBlock> unchanged = new ArrayList<>();
    for (FieldModel field : struct.fields()) {
      if (field.presence() != Presence.NULLABLE && !field.accessorType().isPrimitive()) {
        method.addStatement("requireField(value.$L(), $S)", field.accessor(), field.name());
      }
      if (needsCodec(field)) {
        method.addStatement(
            "$T $L =$WacceptField($L, $L, $S, depth)",
            field.type().javaType(),
            code.names().local(field),
            code.types().codec(field.type()),
            code.flatten(field),
            field.name());
        unchanged.add(CodeBlock.of("$L == $L", code.names().local(field), code.flatten(field)));
      }
    }
    if (unchanged.isEmpty()) {
      return method.addStatement("return value").build();
    }
    CodeBlock copy =
        newRecord(
            field ->
                needsCodec(field) ? argument(field) : CodeBlock.of("value.$L()", field.accessor()));
    return method
        .addCode("if ($>$>$L$<$<) {\n$>", CodeBlock.join(unchanged, "\n&& "))
        .addStatement("return value")
        .endControlFlow()
        .addStatement("return $L", copy)
        .build();
  }

  /** An untyped producer's generic record may hold anything in place of a type variable. */
  private boolean needsCodec(FieldModel field) {
    return Traits.of(field.type()).needsCodecToAccept()
        || (type instanceof ParameterizedTypeName && !field.accessorType().isPrimitive());
  }

  private CodeBlock argument(FieldModel field) {
    return code.unflatten(field, CodeBlock.of("$L", code.names().local(field)));
  }

  private CodeBlock newRecord(Function<FieldModel, CodeBlock> argument) {
    return newRecord(struct, argument);
  }

  /** A pinned order moves the fields, but not the constructor's parameters. */
  static CodeBlock newRecord(Struct record, Function<FieldModel, CodeBlock> argument) {
    return CodeBlock.of(
        "new $T($L)",
        record.type().javaType(),
        Layout.arguments(record.declared().stream().map(argument).toList()));
  }

  private static MethodSpec.Builder override(String name, Modifier access, TypeName result) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(access)
        .returns(result);
  }
}
