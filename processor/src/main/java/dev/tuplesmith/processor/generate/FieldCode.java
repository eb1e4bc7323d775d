package dev.tuplesmith.processor.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.tuplesmith.processor.internal.libraries.Jdk;
import dev.tuplesmith.processor.model.FieldModel;
import dev.tuplesmith.processor.model.FieldModel.Presence;
import dev.tuplesmith.processor.model.FieldType;
import dev.tuplesmith.processor.model.FieldType.Container;
import dev.tuplesmith.processor.model.FieldType.ContainerType;
import dev.tuplesmith.processor.model.FieldType.NullableType;
import dev.tuplesmith.processor.model.FieldType.ScalarType;
import dev.tuplesmith.processor.model.FieldType.SealedType;
import dev.tuplesmith.processor.model.FieldType.StructType;
import dev.tuplesmith.processor.model.SchemaModel;
import dev.tuplesmith.processor.model.Words;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * The expressions for one field that several generated parts share. A field is held flat: as null
 * in place of an empty {@code Optional}.
 *
 * @param isSparse whether the schema is an interface whose values hold their fields in an array
 */
record FieldCode(SchemaModel model, Names names, TypesWriter types, boolean isSparse) {
  private static final Set<TypeName> NUMBERS =
      Set.of(TypeName.INT, TypeName.LONG, TypeName.FLOAT, TypeName.DOUBLE);

  FieldCode(SchemaModel model, Names names, TypesWriter types) {
    this(model, names, types, model.root().isInterface() && Slices.isSparse(model.fields()));
  }

  /** Whether the builder holds an array, in place of a variable for each field. */
  boolean buildsArray() {
    return isSparse || model.root().isClass();
  }

  /** Where a builder or a generated value holds the field. */
  CodeBlock place(String holder, FieldModel field) {
    return buildsArray()
        ? CodeBlock.of("$L.fields[$L]", holder, names.index(field))
        : CodeBlock.of("$L.$L", holder, variable(field));
  }

  /** What is in that place, as the field's type. */
  CodeBlock held(String holder, FieldModel field) {
    return buildsArray() ? cast(field, place(holder, field)) : place(holder, field);
  }

  static CodeBlock cast(FieldModel field, CodeBlock object) {
    TypeName flat = field.type().javaType();
    return flat.equals(ClassName.OBJECT) ? object : CodeBlock.of("($T) $L", flat.box(), object);
  }

  static boolean castsUnchecked(List<FieldModel> fields) {
    return !fields.stream().allMatch(field -> TypeNames.isReifiable(field.type().javaType()));
  }

  String variable(FieldModel field) {
    return names.variable(field);
  }

  ParameterSpec parameter(FieldModel field, TypeName type) {
    ParameterSpec.Builder parameter = ParameterSpec.builder(type, variable(field));
    field.markers().forEach(parameter::addAnnotation);
    return parameter.build();
  }

  /** The field of the variable {@code value}, flat. */
  CodeBlock flatten(FieldModel field) {
    return flatten(field, CodeBlock.of("value.$L()", field.accessor()));
  }

  /** The flat form of what the accessor returns. */
  CodeBlock flatten(FieldModel field, CodeBlock result) {
    if (field.presence() != Presence.OPTIONAL) {
      return result;
    }
    return holdsPrimitive(field)
        ? CodeBlock.of(
            "($1L.isPresent() ? $2T.valueOf($1L.orElseThrow()) : null)",
            result,
            field.type().javaType())
        : CodeBlock.of("$L.orElse(null)", result);
  }

  private static boolean holdsPrimitive(FieldModel field) {
    return Jdk.contentOfOptional(field.accessorType()).isPresent();
  }

  /** What the accessor returns for a flat value. */
  CodeBlock unflatten(FieldModel field, CodeBlock flat) {
    if (field.presence() != Presence.OPTIONAL) {
      return flat;
    }
    return holdsPrimitive(field)
        ? CodeBlock.of(
            "$1L == null ? $2T.empty() : $2T.of($1L)",
            flat,
            TypeNames.erasure(field.accessorType()))
        : CodeBlock.of("$T.ofNullable($L)", Optional.class, flat);
  }

  /** A few types have a shortcut. Going through the codec is right for every kind. */
  CodeBlock read(FieldType type) {
    if (type instanceof NullableType) {
      return CodeBlock.of("in.readBoolean() ? $L : null", read(type.present()));
    }
    if (isList(type)) {
      return CodeBlock.of("$T.readList(in, $L)", Api.LIST_CODEC, types.codec(type.parts().get(0)));
    }
    return type instanceof ScalarType scalar && scalar.scalar().isBuiltIn()
        ? CodeBlock.of("in.read$L()", Words.capitalized(scalar.scalar().label()))
        : CodeBlock.of("$L.read(in)", types.coder(type));
  }

  CodeBlock write(FieldType present, CodeBlock value) {
    if (isList(present)) {
      return CodeBlock.of(
          "$T.writeList(out, $L, $L)", Api.LIST_CODEC, types.codec(present.parts().get(0)), value);
    }
    return present instanceof ScalarType scalar && scalar.scalar().isBuiltIn()
        ? CodeBlock.of("out.write$L($L)", Words.capitalized(scalar.scalar().label()), value)
        : CodeBlock.of("$L.write(out, $L)", types.coder(present), value);
  }

  private static boolean isList(FieldType type) {
    return type instanceof ContainerType container && container.container() == Container.LIST;
  }

  /** A statement that refuses null in the variable, by the field's name. */
  CodeBlock refuseNull(FieldModel field, String variable) {
    return CodeBlock.of(
        "$T.requireNonNull($L,$W$S)", Objects.class, variable, path(field) + " must not be null");
  }

  /** Statements that check the field's variable, and store it in a form that cannot change. */
  CodeBlock store(FieldModel field, CodeBlock place) {
    CodeBlock.Builder code = CodeBlock.builder();
    String variable = variable(field);
    FieldType type = field.type();
    if (!(type instanceof NullableType) && !type.javaType().isPrimitive()) {
      code.addStatement(refuseNull(field, variable));
    }
    CodeBlock accepted =
        !model.root().isClass() && Traits.of(type).needsCodecToAccept()
            ? accept(field, variable)
            : CodeBlock.of("$L", variable);
    code.addStatement("$L =$W$L", place, accepted);
    if (hasFlag(field)) {
      code.addStatement("this.$L = true", names.flag(field));
    }
    return code.build();
  }

  /**
   * Whether the builder notes in a flag that this field was set. For the others, null says that it
   * was not; but the JIT cannot spare these numbers their boxes.
   */
  boolean hasFlag(FieldModel field) {
    return !buildsArray()
        && field.presence() == Presence.REQUIRED
        && NUMBERS.contains(field.type().javaType());
  }

  /**
   * Statements for {@code build}. A library that fills the builder by reflection passes by its
   * stages, and perhaps its setters. Only what is cheap to accept twice is accepted again.
   */
  CodeBlock recheck(FieldModel field) {
    CodeBlock.Builder code = CodeBlock.builder();
    String held = place("this", field).toString();
    String unset = path(field) + " is required, but was not set";
    if (hasFlag(field)) {
      code.addStatement(
          "$T.requireSet(this.$L, $L,$W$S)", Api.FIELD, names.flag(field), held, unset);
    } else if (field.presence() == Presence.REQUIRED) {
      code.addStatement("$T.requireNonNull($L,$W$S)", Objects.class, held, unset);
    }
    if (isSnapshot(field) && model.root().isInterface() && !isSparse) {
      code.addStatement(
          field.presence() == Presence.DEFAULTED ? "$1L =$W$1L == null ? null : $2L" : "$1L =$W$2L",
          held,
          accept(field, held));
    }
    return code.build();
  }

  private CodeBlock accept(FieldModel field, String value) {
    String method = field.isSensitive() ? "acceptSensitive" : "accept";
    return CodeBlock.of("$L.$L($L, $S)", types.codec(field.type()), method, value, path(field));
  }

  /** Whether the field holds a copy that cannot change, and not the object that it was given. */
  boolean isSnapshot(FieldModel field) {
    FieldType present = field.type().present();
    return present instanceof ContainerType container
        ? container.container() != Container.ARRAY
        : present instanceof SealedType
            || (present instanceof StructType struct && !model.struct(struct).isClass());
  }

  private String path(FieldModel field) {
    return TypeNames.simpleName(model.type()) + "." + field.name();
  }

  /** The user's description of the field, or else its name. */
  static CodeBlock javadoc(FieldModel field, String verb) {
    String description = SourceText.description(field.javadoc());
    return description.isEmpty()
        ? CodeBlock.of("$L the field $L.\n", verb, SourceText.inJavadoc(field.name()))
        : CodeBlock.of("$L\n", description);
  }
}
