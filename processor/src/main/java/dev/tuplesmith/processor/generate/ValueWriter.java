package dev.tuplesmith.processor.generate;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.tuplesmith.processor.model.FieldModel;
import dev.tuplesmith.processor.model.FieldModel.Presence;
import dev.tuplesmith.processor.model.FieldType;
import dev.tuplesmith.processor.model.SchemaModel;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the immutable implementation of a schema interface, and the view that finds defaults. */
final class ValueWriter {
  private final FieldCode code;
  private final SchemaModel model;
  private final Names names;
  private final Slices slices;

  ValueWriter(FieldCode code) {
    this.code = code;
    model = code.model();
    names = code.names();
    slices = new Slices(model.fields(), model.fields().stream().map(FieldModel::accessor).toList());
  }

  List<TypeSpec> write() {
    return hasDefaults() ? List.of(immutable(), defaults()) : List.of(immutable());
  }

  private boolean hasDefaults() {
    return model.fields().stream().anyMatch(field -> field.presence() == Presence.DEFAULTED);
  }

  /** Its constructor takes no list of fields, so the JVM's limit on parameters does not apply. */
  private TypeSpec immutable() {
    TypeSpec.Builder value =
        implementation(names.immutable)
            .addSuperinterface(Serializable.class)
            .addAnnotation(
                AnnotationSpec.builder(Api.DEFAULT_SERIALIZER)
                    .addMember("value", "$T.class", names.serializer)
                    .build());
    suppress(value, "serial");
    MethodSpec.Builder fromBuilder = fromBuilder();
    if (code.isSparse()) {
      value.addField(Object[].class, "fields", Modifier.PRIVATE, Modifier.FINAL);
      fromBuilder.addStatement("this.fields = builder.fields.clone()");
    }
    if (hasDefaults()) {
      fromBuilder.addStatement("$T defaults = new $T(builder)", model.type(), names.defaults);
    }
    List<MethodSpec> accessors = new ArrayList<>();
    for (FieldModel field : model.fields()) {
      CodeBlock place = code.place("this", field);
      if (!code.isSparse()) {
        value.addField(
            field.type().javaType(), code.variable(field), Modifier.PRIVATE, Modifier.FINAL);
      }
      if (field.presence() == Presence.DEFAULTED) {
        fromBuilder.addStatement("$L = defaults.$L()", place, field.accessor());
      } else if (!code.isSparse()) {
        fromBuilder.addStatement("$L = $L", place, code.place("builder", field));
      }
      accessors.add(returning(accessor(field), field, code.held("this", field)));
    }
    return value
        .addMethod(fromBuilder.build())
        .addMethods(accessors)
        .addMethod(equalsMethod())
        .addMethod(hashCodeMethod())
        .addMethod(
            override("toString", ClassName.get(String.class))
                .addStatement("return $T.SCHEMA.codec().show(this)", model.generated())
                .build())
        .addMethod(
            MethodSpec.methodBuilder("writeReplace")
                .addModifiers(Modifier.PRIVATE)
                .returns(Object.class)
                .addStatement("return $T.SCHEMA.serialForm(this)", model.generated())
                .build())
        .addMethods(slices.methods())
        .build();
  }

  private TypeSpec defaults() {
    TypeSpec.Builder view =
        implementation(names.defaults)
            .addJavadoc(
                "Runs each default method at most once, in whatever order they call each other.\n");
    suppress(view);
    MethodSpec.Builder constructor = fromBuilder();
    if (model.fields().stream().anyMatch(field -> field.presence() != Presence.DEFAULTED)) {
      view.addField(names.insideValue(names.builder), "builder", Modifier.PRIVATE, Modifier.FINAL);
      constructor.addStatement("this.builder = builder");
    }
    List<MethodSpec> accessors = new ArrayList<>();
    for (FieldModel field : model.fields()) {
      MethodSpec.Builder accessor = accessor(field);
      CodeBlock flat = code.held("builder", field);
      if (field.presence() == Presence.DEFAULTED) {
        String variable = code.variable(field);
        CodeBlock byDefault = CodeBlock.of("$T.super.$L()", model.type(), field.accessor());
        view.addField(field.type().javaType().box(), variable, Modifier.PRIVATE);
        constructor.addStatement("this.$L = $L", variable, flat);
        flat = CodeBlock.of("this.$L", variable);
        accessor
            .beginControlFlow("if (this.$L == null)", variable)
            .addStatement("$T $L = $L", field.type().javaType(), variable, byDefault)
            .addCode(code.store(field, flat))
            .endControlFlow();
      }
      accessors.add(returning(accessor, field, flat));
    }
    return view.addMethod(constructor.build()).addMethods(accessors).build();
  }

  /** Leaves out what the outer class suppresses, since ECJ warns of that. */
  private void suppress(TypeSpec.Builder type, String... always) {
    List<String> warnings = new ArrayList<>(List.of(always));
    if (code.isSparse() && FieldCode.castsUnchecked(model.fields())) {
      warnings.add("unchecked");
    }
    warnings.removeAll(model.namespace().warnings());
    if (!warnings.isEmpty()) {
      type.addAnnotation(Layout.suppress(warnings));
    }
  }

  private TypeSpec.Builder implementation(ClassName name) {
    return TypeSpec.classBuilder(name)
        .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
        .addSuperinterface(model.type());
  }

  private MethodSpec.Builder fromBuilder() {
    return MethodSpec.constructorBuilder()
        .addParameter(names.insideValue(names.builder), "builder");
  }

  private static MethodSpec.Builder accessor(FieldModel field) {
    MethodSpec.Builder accessor = override(field.accessor(), field.accessorType());
    field.markers().forEach(accessor::addAnnotation);
    return accessor;
  }

  private MethodSpec returning(MethodSpec.Builder accessor, FieldModel field, CodeBlock flat) {
    return accessor.addStatement("return $L", code.unflatten(field, flat)).build();
  }

  private List<CodeBlock> comparisons() {
    if (code.isSparse()) {
      return List.of(CodeBlock.of("$T.SCHEMA.codec().equal(this, that)", model.generated()));
    }
    Function<IntStream, Stream<CodeBlock>> tests =
        indexes -> indexes.mapToObj(model.fields()::get).map(this::sameContent);
    return slices.isWide()
        ? slices.calls(
            "equal",
            TypeName.BOOLEAN,
            List.of(Slices.parameter(names.immutable, "that")),
            indexes ->
                CodeBlock.builder()
                    .addStatement(
                        "return $L", tests.apply(indexes).collect(CodeBlock.joining("\n&& ")))
                    .build())
        : tests.apply(IntStream.range(0, model.fields().size())).toList();
  }

  private MethodSpec equalsMethod() {
    List<CodeBlock> parts = comparisons();
    CodeBlock.Builder test =
        CodeBlock.builder()
            .add("other instanceof $T$L", names.immutable, parts.isEmpty() ? "" : " that");
    parts.forEach(part -> test.add("\n&& $L", part));
    return override("equals", TypeName.BOOLEAN)
        .addParameter(Object.class, "other")
        .addStatement("return $L", test.build())
        .build();
  }

  private CodeBlock sameContent(FieldModel field) {
    FieldType type = field.type();
    CodeBlock both = CodeBlock.of("this.$1L, that.$1L", code.variable(field));
    if (type.javaType().equals(TypeName.FLOAT) || type.javaType().equals(TypeName.DOUBLE)) {
      return CodeBlock.of("$T.compare($L) == 0", type.javaType().box(), both);
    }
    return switch (type.javaType().isPrimitive()
        ? Traits.Equality.IDENTITY
        : Traits.of(type).equality()) {
      case IDENTITY -> CodeBlock.of("this.$1L == that.$1L", code.variable(field));
      case OWN -> CodeBlock.of("$T.equals($L)", Objects.class, both);
      case CODEC -> CodeBlock.of("$L.equal($L)", code.types().codec(type), both);
    };
  }

  /** The same as the codec's hash, so that Storm's own grouping on a nested value is sound. */
  private MethodSpec hashCodeMethod() {
    MethodSpec.Builder method = override("hashCode", TypeName.INT);
    if (code.isSparse()) {
      return method.addStatement("return $T.SCHEMA.codec().hash(this)", model.generated()).build();
    }
    method.addStatement("int hash = 0");
    if (!slices.isWide()) {
      return method.addCode(hashing(IntStream.range(0, model.fields().size()))).build();
    }
    slices
        .calls("hash", TypeName.INT, List.of(Slices.parameter(TypeName.INT, "hash")), this::hashing)
        .forEach(call -> method.addStatement("hash = $L", call));
    return method.addStatement("return hash").build();
  }

  private CodeBlock hashing(IntStream indexes) {
    CodeBlock.Builder block = CodeBlock.builder();
    for (FieldModel field : indexes.mapToObj(model.fields()::get).toList()) {
      FieldType type = field.type();
      CodeBlock function =
          switch (Traits.of(type).equality()) {
            case OWN ->
                CodeBlock.of(
                    "$T.hashCode",
                    type.javaType().isPrimitive() ? type.javaType().box() : Objects.class);
            case IDENTITY, CODEC -> CodeBlock.of("$L.hash", code.types().codec(type));
          };
      block.addStatement("hash = 31 * hash + $L(this.$L)", function, code.variable(field));
    }
    return block.addStatement("return hash").build();
  }

  private static MethodSpec.Builder override(String name, TypeName result) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC)
        .returns(result);
  }
}
