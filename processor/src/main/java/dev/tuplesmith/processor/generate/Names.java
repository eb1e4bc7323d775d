package dev.tuplesmith.processor.generate;

import com.palantir.javapoet.ClassName;
import dev.tuplesmith.processor.model.FieldModel;
import dev.tuplesmith.processor.model.SchemaModel;
import dev.tuplesmith.processor.model.Struct;
import dev.tuplesmith.processor.model.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** The names in one generated class, chosen so that none hides a name of the user's. */
final class Names {
  /** The packages that generated code may have to spell out, and the one local beside fields. */
  private static final List<String> OWN_VARIABLES = List.of("java", "dev", "com", "org", "builder");

  /** What the methods of a codec call their parameters. */
  private static final List<String> CODEC_PARAMETERS =
      List.of(
          "value",
          "in",
          "out",
          "depth",
          "again",
          "fields",
          "kryo",
          "input",
          "output",
          "fingerprint",
          "accepted",
          "asOpen");

  /** With one parameter, these would override a method of {@code Object}. */
  private static final List<String> OBJECT_METHODS = List.of("equals", "wait");

  final ClassName builder;
  final ClassName serializer;
  final ClassName immutable;
  final ClassName defaults;
  final ClassName types;

  private final SchemaModel model;
  private final Scope classes;
  private final IdentityHashMap<FieldModel, String> variables = new IdentityHashMap<>();
  private final IdentityHashMap<FieldModel, Integer> indexes = new IdentityHashMap<>();
  private final IdentityHashMap<FieldModel, String> flags = new IdentityHashMap<>();
  private final IdentityHashMap<FieldModel, String> locals = new IdentityHashMap<>();
  private final IdentityHashMap<FieldModel, String> setters = new IdentityHashMap<>();

  Names(SchemaModel model) {
    this.model = model;
    Set<String> usersClasses = new HashSet<>(model.namespace().inheritedNames());
    List<String> reservedVariables = new ArrayList<>(OWN_VARIABLES);
    reservedVariables.add(model.generated().simpleName());
    for (ClassName named : model.namespace().types()) {
      usersClasses.add(named.topLevelClassName().simpleName());
      reservedVariables.add(named.packageName().replaceFirst("\\..*", ""));
    }
    classes = Scope.ofClasses(usersClasses);
    builder = model.generated().nestedClass("Builder");
    serializer = model.generated().nestedClass("Serializer");
    immutable = newClass("Immutable", "");
    defaults = newClass("Defaults", "");
    types = newClass("Types", "");
    model.fields().forEach(field -> indexes.put(field, indexes.size()));
    Scope state = nameFields(model.root(), reservedVariables, variables);
    model.fields().forEach(field -> flags.put(field, state.claim(variable(field) + "IsSet")));
    reservedVariables.addAll(CODEC_PARAMETERS);
    model.structs().values().forEach(struct -> nameFields(struct, reservedVariables, locals));
    Scope methods = Scope.ofMembers(OBJECT_METHODS);
    model.fields().forEach(field -> setters.put(field, methods.claim(field.property())));
  }

  private static Scope nameFields(
      Struct struct, List<String> reserved, IdentityHashMap<FieldModel, String> names) {
    Scope scope = Scope.ofMembers(reserved);
    struct.fields().forEach(field -> names.put(field, scope.claim(lowerFirst(field.property()))));
    return scope;
  }

  /** A variable that starts with a capital could hide a class or a constant. */
  private static String lowerFirst(String name) {
    return Character.toLowerCase(name.charAt(0)) + name.substring(1);
  }

  /** The stem is cut short, since each class's name must fit in a file's. */
  ClassName newClass(String stem, String suffix) {
    return model.generated().nestedClass(classes.claim(Words.shortened(stem) + suffix));
  }

  /** Inside a codec, for a field of any struct. */
  String local(FieldModel field) {
    return Objects.requireNonNull(locals.get(field));
  }

  /** In the builder and the implementation, for a field of the schema. */
  String variable(FieldModel field) {
    return Objects.requireNonNull(variables.get(field));
  }

  /** In an array of the schema's fields. */
  int index(FieldModel field) {
    return Objects.requireNonNull(indexes.get(field));
  }

  /** In the builder, for whether the field's setter was called. */
  String flag(FieldModel field) {
    return Objects.requireNonNull(flags.get(field));
  }

  String setter(FieldModel field) {
    return Objects.requireNonNull(setters.get(field));
  }

  /** A fixed member's name inside an implementation of the schema, which may inherit a namesake. */
  ClassName insideValue(ClassName member) {
    // JavaPoet shortens any name that it can resolve, but leaves this one's dot alone.
    return model.namespace().inheritedNames().contains(member.simpleName())
        ? ClassName.get("", model.generated().simpleName() + "." + member.simpleName())
        : member;
  }
}
