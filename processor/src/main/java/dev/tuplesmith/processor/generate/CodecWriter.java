package dev.tuplesmith.processor.generate;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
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
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;

/** Writes the codec class of the schema, or of a plain record inside it. */
final class CodecWriter {
  /** The JIT compiles no method of more than 8,000 bytes. */
  private static final int MOST_BYTES = 7500;

  private static final ParameterSpec OUT = Slices.parameter(Api.WRITER, "out");
  private static final ParameterSpec IN = Slices.parameter(Api.READER, "in");
  private static final ParameterSpec INDEX = Slices.parameter(TypeName.INT, "index");
  private static final ParameterSpec FIELDS =
      Slices.parameter(ArrayTypeName.of(ClassName.OBJECT), "fields");

  private final FieldCode code;
  private final Struct struct;
  private final TypeName type;
  private final ParameterSpec value;
  private final Slices slices;

  CodecWriter(FieldCode code, Struct struct) {
    this.code = code;
    this.struct = struct;
    type = struct.type().javaType();
    value = Slices.parameter(type, "value");
    slices = new Slices(struct.fields(), List.of());
  }

  TypeSpec write(ClassName name) {
    TypeSpec.Builder codec =
        struct.isInterface() && code.isSparse() ? withArray(name) : withStatements(name);
    return codec.addMethods(slices.methods()).build();
  }

  private TypeSpec.Builder extending(ClassName base, ClassName name) {
    TypeName erased = TypeNames.erasure(type);
    TypeName implementation = struct.isRecord() ? erased : code.names().immutable;
    return TypeSpec.classBuilder(name)
        .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
        .superclass(ParameterizedTypeName.get(base, type))
        .addMethod(
            MethodSpec.constructorBuilder()
                .addStatement("super($T.class, $T.class)", erased, implementation)
                .build())
        .addMethod(listFields());
  }

  /** The runtime has the loops that write and read an array. */
  private TypeSpec.Builder withArray(ClassName name) {
    ClassName own = code.names().immutable;
    return extending(Api.SPARSE_CODEC, name)
        .addMethod(
            override("arrayOf", Modifier.PROTECTED, FIELDS.type())
                .addParameter(value)
                .addStatement("return value instanceof $T own ? own.fields : null", own)
                .build())
        .addMethod(
            override("create", Modifier.PROTECTED, type)
                .addParameter(FIELDS)
                .addStatement("return new $T(new $T(fields))", own, code.names().builder)
                .build())
        .addMethod(byAccessor("ask", Modifier.PROTECTED));
  }

  private TypeSpec.Builder withStatements(ClassName name) {
    TypeSpec.Builder codec =
        extending(Api.STRUCT_CODEC, name)
            .addMethods(
                List.of(writeMethod(), readMethod(), byAccessor("get", Modifier.PUBLIC), create()));
    if (struct.isRecord() && !struct.fields().isEmpty()) {
      codec.addMethod(components());
    }
    if (struct.equals(code.model().root()) && !struct.fields().isEmpty() && !slices.isWide()) {
      codec.addMethod(writeFrame()).addMethod(readFrame());
    }
    if (struct.isRecord()
        && struct.fields().stream().mapToInt(this::bytesInSnapshot).sum() <= MOST_BYTES) {
      codec.addMethod(snapshot());
    }
    if (slices.isWide() && FieldCode.castsUnchecked(struct.fields())) {
      codec.addAnnotation(Layout.suppress(List.of("unchecked")));
    }
    return codec;
  }

  private MethodSpec listFields() {
    return override("listFields", Modifier.PROTECTED, Api.LIST_OF_FIELDS)
        .addStatement("return $L", TypesWriter.listOfFields(struct, code.types()::codec))
        .build();
  }

  /** The runtime compares these with the loaded record, which may come from a newer jar. */
  private MethodSpec components() {
    List<CodeBlock> components =
        struct.declared().stream()
            .map(
                field ->
                    CodeBlock.of(
                        "$S",
                        TypeNames.classSimpleName(field.accessorType()) + " " + field.accessor()))
            .toList();
    return override(
            "components", Modifier.PROTECTED, ParameterizedTypeName.get(List.class, String.class))
        .addStatement("return $T.of($L)", List.class, Layout.arguments(components))
        .build();
  }

  private MethodSpec writeMethod() {
    MethodSpec.Builder method =
        override("write", Modifier.PUBLIC, TypeName.VOID).addParameter(OUT).addParameter(value);
    method.beginControlFlow("if (writeAsOpen(out, value))").addStatement("return").endControlFlow();
    if (struct.isRecord() && struct.fields().stream().anyMatch(code::isSnapshot)) {
      method.addStatement("value = fixed(value)");
    }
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
    if (!slices.isWide() || struct.isRecord()) {
      return method.addCode(
          slices.statements(
              "write",
              List.of(OUT, value),
              index -> writeField(field(index), code.flatten(field(index)))));
    }
    // The fields themselves, since the JIT does not spare hundreds of accessors their Optional.
    ParameterSpec own = Slices.parameter(code.names().immutable, "accepted");
    return method
        .addStatement(
            "$1T accepted =$Wvalue instanceof $1T own ? own : ($1T) snapshot(value, 1)", own.type())
        .addCode(
            slices.statements(
                "write",
                List.of(OUT, own),
                index ->
                    writeField(
                        field(index), CodeBlock.of("accepted.$L", code.variable(field(index))))));
  }

  private CodeBlock writeField(FieldModel field, CodeBlock flat) {
    CodeBlock.Builder block = CodeBlock.builder();
    if (!(field.type() instanceof NullableType nullable)) {
      return block.addStatement("$L", code.write(field.type(), flat)).build();
    }
    String local = code.names().local(field);
    return block
        .addStatement("$T $L = $L", nullable.javaType(), local, flat)
        .beginControlFlow("if (out.writePresence($L))", local)
        .addStatement("$L", code.write(nullable.present(), CodeBlock.of("$L", local)))
        .endControlFlow()
        .build();
  }

  private MethodSpec readMethod() {
    MethodSpec.Builder method = override("read", Modifier.PUBLIC, type).addParameter(IN);
    method
        .addStatement("$T asOpen = readAsOpen(in)", type)
        .beginControlFlow("if (asOpen != null)")
        .addStatement("return asOpen")
        .endControlFlow();
    CodeBlock result = readFields(method);
    return method.addStatement("in.leave()").addStatement("return $L", result).build();
  }

  private MethodSpec readFrame() {
    MethodSpec.Builder method =
        override("readFrame", Modifier.PUBLIC, ClassName.OBJECT)
            .addParameter(Api.KRYO, "kryo")
            .addParameter(Api.INPUT, "input")
            .addStatement("$1T in = new $1T(kryo, input)", Api.READER);
    CodeBlock result = readFields(method);
    return method.addStatement("return in.finish($L)", result).build();
  }

  /** Returns the expression that makes a value of what was read. */
  private CodeBlock readFields(MethodSpec.Builder method) {
    method.addStatement("in.enter()");
    if (struct.fields().isEmpty()) {
      method.addStatement("in.readByte()");
    }
    // A value that is allocated after its fields were read is filled without the collector's
    // barriers.
    return gather(method, "read", IN, index -> code.read(field(index).type()));
  }

  private MethodSpec byAccessor(String name, Modifier access) {
    MethodSpec.Builder method =
        override(name, access, ClassName.OBJECT).addParameter(value).addParameter(INDEX);
    Function<IntStream, CodeBlock> byIndex =
        indexes -> choose("index", indexes, index -> code.flatten(field(index)));
    if (!slices.isWide()) {
      return method.addCode(byIndex.apply(IntStream.range(0, struct.fields().size()))).build();
    }
    List<CodeBlock> calls = slices.calls(name, ClassName.OBJECT, List.of(value, INDEX), byIndex);
    return method
        .addCode(choose("index / " + Slices.SIZE, IntStream.range(0, calls.size()), calls::get))
        .build();
  }

  private static CodeBlock choose(
      String selector, IntStream labels, IntFunction<CodeBlock> result) {
    CodeBlock refusal = CodeBlock.of("throw new $T(index)", IndexOutOfBoundsException.class);
    List<Integer> cases = labels.boxed().toList();
    CodeBlock.Builder block = CodeBlock.builder();
    if (cases.isEmpty()) {
      return block.addStatement(refusal).build();
    }
    block.beginControlFlow("return switch ($L)", selector);
    cases.forEach(label -> block.addStatement("case $L -> $L", label, result.apply(label)));
    return block.addStatement("default -> $L", refusal).add("$<};\n").build();
  }

  private MethodSpec create() {
    MethodSpec.Builder method = override("create", Modifier.PROTECTED, type).addParameter(FIELDS);
    if (!slices.isWide() && FieldCode.castsUnchecked(struct.fields())) {
      method.addAnnotation(Layout.suppress(List.of("unchecked")));
    }
    CodeBlock result =
        gather(
            method,
            "create",
            FIELDS,
            index -> FieldCode.cast(field(index), CodeBlock.of("fields[$L]", index)));
    return method.addStatement("return $L", result).build();
  }

  /**
   * Adds a statement for each field, and returns the expression that makes a value of them. For a
   * record, locals of the components' own types rule out its other constructors.
   */
  private CodeBlock gather(
      MethodSpec.Builder method, String stem, ParameterSpec from, IntFunction<CodeBlock> source) {
    if (struct.isRecord()) {
      for (int i = 0; i < struct.fields().size(); i++) {
        method.addStatement(
            "$T $L = $L",
            field(i).type().javaType(),
            code.names().local(field(i)),
            source.apply(i));
      }
      return newRecord(struct, this::argument);
    }
    ParameterSpec builder = Slices.parameter(code.names().builder, "builder");
    method
        .addStatement("$1T builder = new $1T()", builder.type())
        .addCode(
            slices.statements(
                stem,
                List.of(from, builder),
                index ->
                    CodeBlock.builder()
                        .addStatement(
                            "builder.$L = $L", code.variable(field(index)), source.apply(index))
                        .build()));
    return CodeBlock.of("new $T(builder)", code.names().immutable);
  }

  private FieldModel field(int index) {
    return struct.fields().get(index);
  }

  /**
   * A record is the user's own class, so it is checked each time, and copied only if it must be.
   */
  private MethodSpec snapshot() {
    MethodSpec.Builder method =
        override("snapshot", Modifier.PROTECTED, type)
            .addParameter(value)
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
    if (struct.fields().isEmpty()) {
      return method.addStatement("return value").build();
    }
    CodeBlock copy =
        newRecord(
            struct,
            field ->
                needsCodec(field) ? argument(field) : CodeBlock.of("value.$L()", field.accessor()));
    method.addStatement("$T again = $L", type, copy);
    for (int i = 0; i < struct.fields().size(); i++) {
      FieldModel field = field(i);
      CodeBlock given =
          needsCodec(field) ? CodeBlock.of("$L", code.names().local(field)) : code.flatten(field);
      CodeBlock held = code.flatten(field, CodeBlock.of("again.$L()", field.accessor()));
      method.addStatement("requireKept($L, $L, $L)", i, given, held);
    }
    if (unchanged.isEmpty()) {
      return method.addStatement("return value").build();
    }
    return method
        .addStatement("return $L$W? value : again", CodeBlock.join(unchanged, "$W&& "))
        .build();
  }

  /** About how much bytecode the field adds to {@link #snapshot}, at most. */
  private int bytesInSnapshot(FieldModel field) {
    return (needsCodec(field) ? 90 : 30) + (field.presence() == Presence.OPTIONAL ? 60 : 0);
  }

  /** An untyped producer's generic record may hold anything in place of a type variable. */
  private boolean needsCodec(FieldModel field) {
    return Traits.of(field.type()).needsCodecToAccept()
        || (type instanceof ParameterizedTypeName && !field.accessorType().isPrimitive());
  }

  private CodeBlock argument(FieldModel field) {
    return code.unflatten(field, CodeBlock.of("$L", code.names().local(field)));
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
