package dev.tuplesmith.processor.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.tuplesmith.processor.model.FieldModel;
import dev.tuplesmith.processor.model.FieldModel.Presence;
import dev.tuplesmith.processor.model.SchemaModel;
import dev.tuplesmith.processor.model.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Writes the builder, its stages, and the static methods that start one. */
final class BuilderWriter {
  private static final int MAX_PARAMETER_SLOTS = 255;

  /** A stage sets one required field and leads to the next. */
  private record Stage(String field, ClassName next) {}

  private final FieldCode code;
  private final SchemaModel model;
  private final Names names;
  private final Map<Stage, ClassName> stageNames = new HashMap<>();
  private final List<TypeSpec> stages = new ArrayList<>();
  private final List<ClassName> stageTypes = new ArrayList<>();

  BuilderWriter(FieldCode code) {
    this.code = code;
    model = code.model();
    names = code.names();
  }

  void addTo(TypeSpec.Builder tuple) {
    if (model.fields().stream().mapToInt(BuilderWriter::slots).sum() <= MAX_PARAMETER_SLOTS) {
      tuple.addMethod(of());
    }
    tuple.addMethod(
        factory("builder", firstStage(List.of()))
            .addJavadoc("Starts a value. Its required fields come first, in order.\n")
            .addStatement("return new $T()", names.builder)
            .build());
    tuple.addMethod(
        copying(
            model.type(),
            model.fields(),
            "Starts a copy of a value, to change some of its fields.\n"));
    for (SchemaModel.Parent parent : model.parents()) {
      tuple.addMethod(
          copying(
              parent.type(),
              parent.fields(),
              "Starts from a parent's value. The required fields that it lacks come next.\n"));
    }
    tuple.addTypes(stages).addType(builder());
  }

  private static int slots(FieldModel field) {
    return List.of(TypeName.LONG, TypeName.DOUBLE).contains(field.accessorType()) ? 2 : 1;
  }

  private MethodSpec of() {
    MethodSpec.Builder of =
        factory("of", model.type())
            .addJavadoc("Creates a value from all its fields, in order.\n")
            .addStatement("$1T builder = new $1T()", names.builder);
    for (FieldModel field : model.fields()) {
      of.addParameter(code.parameter(field, field.accessorType()));
      of.addStatement("builder.$L($L)", names.setter(field), code.variable(field));
    }
    return of.addStatement("return builder.build()").build();
  }

  private MethodSpec copying(TypeName source, List<FieldModel> supplied, String javadoc) {
    MethodSpec.Builder method =
        factory("builder", firstStage(supplied)).addJavadoc(javadoc).addParameter(source, "value");
    if (code.isSparse() && source.equals(model.type())) {
      return method
          .beginControlFlow("if (value instanceof $T own)", names.immutable)
          .addStatement("return new $T(own.fields.clone())", names.builder)
          .endControlFlow()
          .addStatement("return builder(SCHEMA.codec().assemble(SCHEMA.codec().flatten(value)))")
          .build();
    }
    method.addStatement("$1T builder = new $1T()", names.builder);
    if (model.root().isClass()) {
      method.addStatement(
          "$T.setAll(builder.fields, index -> SCHEMA.codec().get(value, index))", Arrays.class);
    } else {
      supplied.forEach(
          field ->
              method.addStatement("builder.$L(value.$L())", names.setter(field), field.accessor()));
    }
    return method.addStatement("return builder").build();
  }

  /** Chains that end in the same fields share those stages. */
  private ClassName firstStage(List<FieldModel> supplied) {
    ClassName next = names.builder;
    int insertAt = stages.size();
    Set<String> given = supplied.stream().map(FieldModel::name).collect(Collectors.toSet());
    for (int i = model.fields().size() - 1; i >= 0; i--) {
      FieldModel field = model.fields().get(i);
      if (field.presence() == Presence.REQUIRED && !given.contains(field.name())) {
        next =
            stageNames.computeIfAbsent(
                new Stage(field.name(), next), stage -> addStage(field, stage.next(), insertAt));
      }
    }
    return next;
  }

  private ClassName addStage(FieldModel field, ClassName next, int index) {
    ClassName name = names.newClass(Words.capitalized(field.property()), "Stage");
    stageTypes.add(index, name);
    stages.add(
        index,
        TypeSpec.interfaceBuilder(name)
            .addJavadoc("A builder that still needs $L.\n", SourceText.inJavadoc(field.name()))
            .addModifiers(Modifier.PUBLIC)
            .addMethod(
                setter(field, field.accessorType())
                    .addModifiers(Modifier.ABSTRACT)
                    .returns(next)
                    .build())
            .build());
    return name;
  }

  private TypeSpec builder() {
    TypeSpec.Builder builder =
        TypeSpec.classBuilder(names.builder)
            .addJavadoc("A builder that has all its required fields.\n")
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
            .addSuperinterfaces(stageTypes);
    addState(builder);
    for (FieldModel field : model.fields()) {
      MethodSpec.Builder setter = setter(field, field.flatType());
      if (field.presence() == Presence.REQUIRED) {
        setter.addAnnotation(Override.class);
      }
      builder.addMethod(
          setter
              .returns(names.builder)
              .addCode(code.store(field, code.place("this", field)))
              .addStatement("return this")
              .build());
      if (field.presence() == Presence.OPTIONAL) {
        builder.addMethod(optionalSetter(field));
      }
    }
    Slices slices = new Slices(model.fields(), model.fields().stream().map(names::setter).toList());
    CodeBlock checks =
        model.root().isClass()
            ? CodeBlock.of("")
            : slices.statements(
                "check", List.of(), index -> code.recheck(model.fields().get(index)));
    return builder
        .addMethod(
            MethodSpec.methodBuilder("build")
                .addJavadoc("Creates the value.\n")
                .addModifiers(Modifier.PUBLIC)
                .returns(model.type())
                .addCode(checks)
                .addStatement("return $L", newValue())
                .build())
        .addMethod(
            MethodSpec.methodBuilder("toValues")
                .addJavadoc("Creates the value, as a list for any {@code emit}.\n")
                .addModifiers(Modifier.PUBLIC)
                .returns(ParameterizedTypeName.get(Api.TYPED_VALUES, model.type()))
                .addStatement("return SCHEMA.values(build())")
                .build())
        .addMethods(slices.methods())
        .build();
  }

  /** The runtime makes a class from an array, in which an unset field keeps its initial value. */
  private void addState(TypeSpec.Builder builder) {
    MethodSpec.Builder constructor = MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE);
    if (code.isSparse()) {
      builder
          .addField(Object[].class, "fields", Modifier.PRIVATE, Modifier.FINAL)
          .addMethod(
              MethodSpec.constructorBuilder()
                  .addModifiers(Modifier.PRIVATE)
                  .addParameter(Object[].class, "fields")
                  .addStatement("this.fields = fields")
                  .build());
      constructor.addStatement("this(new $T[$L])", Object.class, model.fields().size());
    } else if (model.root().isClass()) {
      builder.addField(
          FieldSpec.builder(Object[].class, "fields", Modifier.PRIVATE, Modifier.FINAL)
              .initializer("new $T[$L]", Object.class, model.fields().size())
              .build());
      constructor.addStatement("$T.fill(fields, $T.UNSET)", Arrays.class, Api.FIELD);
    } else {
      model.fields().forEach(field -> builder.addFields(stateOf(field)));
    }
    builder.addMethod(constructor.build());
  }

  /** A primitive that was never set must not pass for zero. */
  private List<FieldSpec> stateOf(FieldModel field) {
    TypeName type = field.type().javaType();
    if (!code.hasFlag(field)) {
      return List.of(FieldSpec.builder(type.box(), code.variable(field), Modifier.PRIVATE).build());
    }
    return List.of(
        FieldSpec.builder(type, code.variable(field), Modifier.PRIVATE)
            .initializer("$T.UNSET_NUMBER", Api.FIELD)
            .build(),
        FieldSpec.builder(boolean.class, names.flag(field), Modifier.PRIVATE, Modifier.TRANSIENT)
            .build());
  }

  /** A box could pick another constructor of the record than the canonical one. */
  private CodeBlock held(FieldModel field) {
    TypeName type = field.type().javaType();
    CodeBlock held = CodeBlock.of("this.$L", code.variable(field));
    if (field.fallback() != null) {
      held = CodeBlock.of("SCHEMA.codec().orDefault($L, $L)", names.index(field), held);
    }
    return type.isPrimitive() && !code.hasFlag(field)
        ? CodeBlock.of("$L." + type + "Value()", held)
        : held;
  }

  private CodeBlock newValue() {
    if (model.root().isClass()) {
      return CodeBlock.of("SCHEMA.codec().assemble(fields.clone())");
    }
    return model.root().isRecord()
        ? CodecWriter.newRecord(model.root(), field -> code.unflatten(field, held(field)))
        : CodeBlock.of("new $T(this)", names.immutable);
  }

  private MethodSpec.Builder setter(FieldModel field, TypeName type) {
    return MethodSpec.methodBuilder(names.setter(field))
        .addJavadoc(FieldCode.javadoc(field, "Sets"))
        .addAnnotations(field.carried())
        .addModifiers(Modifier.PUBLIC)
        .addParameter(code.parameter(field, type));
  }

  private MethodSpec optionalSetter(FieldModel field) {
    String variable = code.variable(field);
    return setter(field, field.accessorType())
        .returns(names.builder)
        .addStatement(code.refuseNull(field, variable))
        .addStatement(
            "return this.$L($L)",
            names.setter(field),
            code.flatten(field, CodeBlock.of("$L", variable)))
        .build();
  }

  private static MethodSpec.Builder factory(String name, TypeName result) {
    return MethodSpec.methodBuilder(name)
        .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
        .returns(result);
  }
}
