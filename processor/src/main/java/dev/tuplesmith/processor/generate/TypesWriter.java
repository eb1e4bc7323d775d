package dev.tuplesmith.processor.generate;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.tuplesmith.processor.internal.layout.ClassLayout;
import dev.tuplesmith.processor.model.Fallback;
import dev.tuplesmith.processor.model.FieldModel;
import dev.tuplesmith.processor.model.FieldType;
import dev.tuplesmith.processor.model.FieldType.AdaptedType;
import dev.tuplesmith.processor.model.FieldType.ScalarType;
import dev.tuplesmith.processor.model.FieldType.StructType;
import dev.tuplesmith.processor.model.SchemaModel;
import dev.tuplesmith.processor.model.Struct;
import dev.tuplesmith.processor.model.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import javax.lang.model.element.Modifier;

/** Writes the class of constants that holds a codec for each field type in use. */
final class TypesWriter {
  /** A plain record, whose codec this generated class has to hold. */
  record Inlined(Struct struct, ClassName codec) {}

  private final SchemaModel model;
  private final Names names;
  private final TypeExpressions expressions;
  private final Scope scope = Scope.ofMembers(List.of());
  private final Map<FieldType, String> constants = new HashMap<>();
  private final Map<FieldType, String> classFields = new HashMap<>();
  private final Map<ClassName, String> adapters = new HashMap<>();
  private final Map<String, String> fieldLists = new HashMap<>();
  private final List<FieldSpec> declarations = new ArrayList<>();
  private final List<MethodSpec> methods = new ArrayList<>();
  private final Deque<Inlined> unwritten = new ArrayDeque<>();
  private final Deque<Struct> unlisted = new ArrayDeque<>();

  /** The types whose values generated code handles. Inside a class, only the runtime does. */
  private final Set<FieldType> handled = new HashSet<>();

  TypesWriter(SchemaModel model, Names names) {
    this.model = model;
    this.names = names;
    expressions = new TypeExpressions(model, this);
    Deque<FieldType> open = new ArrayDeque<>(List.of(model.root().type()));
    model.reachableFrom(model.root().type()).stream()
        .filter(AdaptedType.class::isInstance)
        .forEach(open::add);
    while (!open.isEmpty()) {
      FieldType next = open.remove();
      if (handled.add(next)) {
        // Only the runtime handles what an open type holds, which may be of a hidden class.
        boolean isListed = next instanceof FieldType.OpenType type && type.listsSubtypes();
        open.addAll(isListed ? List.of() : next.parts());
        if (next instanceof StructType type && !model.struct(type).isClass()) {
          model.struct(type).fields().forEach(field -> open.add(field.type()));
        }
      }
    }
  }

  /** An expression for the type's codec. */
  CodeBlock codec(FieldType type) {
    return CodeBlock.of("$T.$L", names.types, constant(type));
  }

  /** An expression for what writes and reads a field: its codec, unless it holds users' classes. */
  CodeBlock coder(FieldType type) {
    boolean holdsClasses =
        type instanceof StructType struct
            ? model.struct(struct).isClass()
            : type instanceof FieldType.OpenType && !type.javaType().equals(ClassName.OBJECT);
    if (!holdsClasses) {
      return codec(type);
    }
    String codec = constant(type);
    String field =
        classFields.computeIfAbsent(
            type,
            key ->
                declare(
                    ParameterizedTypeName.get(Api.CLASS_FIELD, type.javaType()),
                    codec + "_FIELD",
                    CodeBlock.of("$T.of($L)", Api.CLASS_FIELD, codec)));
    return CodeBlock.of("$T.$L", names.types, field);
  }

  /** An expression for the codec of a schema that is a class. It initializes no constant. */
  CodeBlock rootClass() {
    return expressions.plainClass(model.root());
  }

  /** The next plain record that a codec has named, and that has no codec class yet. */
  Optional<Inlined> nextInlined() {
    while (!unlisted.isEmpty()) {
      methods.add(fieldList(unlisted.remove()));
    }
    return Optional.ofNullable(unwritten.poll());
  }

  /** Nothing for an interface or a record with no fields. */
  Optional<TypeSpec> write() {
    return declarations.isEmpty() && methods.isEmpty()
        ? Optional.empty()
        : Optional.of(constants());
  }

  private TypeSpec constants() {
    return TypeSpec.classBuilder(names.types)
        .addJavadoc(
            "A class of its own, so that schemas that hold each other can be initialized.\n")
        .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
        .addFields(declarations)
        .addMethods(methods)
        .build();
  }

  String constant(FieldType written) {
    FieldType type =
        written instanceof ScalarType scalar
            ? new ScalarType(scalar.scalar().boxed(), scalar.scalar())
            : written;
    String constant = constants.get(type);
    if (constant == null) {
      // This declares the type's parts first.
      CodeBlock initializer = expressions.visit(type);
      boolean isTyped = type instanceof ScalarType || handled.contains(type);
      TypeName value = isTyped ? type.javaType() : TypeNames.ANY;
      constant =
          declare(
              ParameterizedTypeName.get(Api.CODEC, value), Traits.of(type).title(), initializer);
      constants.put(type, constant);
    }
    return constant;
  }

  String adapter(ClassName type) {
    return adapters.computeIfAbsent(
        type,
        key ->
            declare(type, Words.constantCase(type.simpleName()), CodeBlock.of("new $T()", type)));
  }

  private String declare(TypeName type, String title, CodeBlock initializer) {
    String name = scope.claim(Words.shortened(title));
    declarations.add(
        FieldSpec.builder(type, name, Modifier.STATIC, Modifier.FINAL)
            .initializer(initializer)
            .build());
    return name;
  }

  /** Names the codec class of a plain record, which {@link #nextInlined} then hands out. */
  ClassName inline(Struct record) {
    ClassName codec = names.newClass(TypeNames.simpleName(record.type().javaType()), "Codec");
    unwritten.add(new Inlined(record, codec));
    return codec;
  }

  /** A supplier of a class's fields. It is called late, so that a class may hold itself. */
  CodeBlock fieldsOf(Struct struct) {
    String method =
        fieldLists.computeIfAbsent(
            struct.type().key(),
            key -> {
              unlisted.add(struct);
              return scope.claim(
                  "fieldsOf" + Words.shortened(TypeNames.simpleName(struct.type().javaType())));
            });
    return CodeBlock.of("$T::$L", names.types, method);
  }

  private MethodSpec fieldList(Struct struct) {
    return MethodSpec.methodBuilder(Objects.requireNonNull(fieldLists.get(struct.type().key())))
        .addModifiers(Modifier.STATIC)
        .returns(Api.LIST_OF_FIELDS)
        .addStatement("return $L", listOfFields(struct, type -> CodeBlock.of("$L", constant(type))))
        .build();
  }

  /** The expression that describes a struct's fields to the runtime. */
  static CodeBlock listOfFields(Struct struct, Function<FieldType, CodeBlock> codec) {
    ClassLayout layout = struct.layout();
    List<CodeBlock> fields = new ArrayList<>();
    for (FieldModel field : struct.fields()) {
      boolean optional = struct.mayLack(field);
      CodeBlock.Builder call = CodeBlock.builder();
      call.add("$T.$L($S, ", Api.FIELD, optional ? "optional" : "required", field.name());
      call.add(codec.apply(field.type()));
      field.aliases().forEach(alias -> call.add(", $S", alias));
      call.add(")");
      if (layout != null) {
        call.add(
            "$Z.declaredAs($S, $S)",
            field.accessor(),
            layout.declaredTypes().get(field.accessor()));
      } else if (!field.accessor().equals(field.name())) {
        call.add("$Z.declaredAs($S)", field.accessor());
      }
      if (field.isSensitive()) {
        call.add("$Z.sensitive()");
      }
      if (field.fallback() instanceof Fallback.Constant constant) {
        call.add("$Z.orElse($L)", constant.expression());
      } else if (field.fallback() instanceof Fallback.Method method) {
        call.add("$Z.orElseCall($S)", method.name());
      } else if (field.fallback() instanceof Fallback.Constructor) {
        call.add("$Z.orElse($T.UNSET)", Api.FIELD);
      }
      fields.add(call.build());
    }
    return CodeBlock.of("$T.of($L)", List.class, Layout.eachOnItsLine(fields));
  }

  /** Whether generated code cannot write this erased type's name. */
  boolean isHidden(TypeName erased) {
    return erased instanceof ArrayTypeName array
        ? isHidden(array.componentType())
        : model.namespace().hidden().contains(erased);
  }
}
