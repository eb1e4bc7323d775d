package dev.tuplesmith.processor.generate;

import com.palantir.javapoet.ClassName;
import dev.tuplesmith.processor.model.FieldModel;
import dev.tuplesmith.processor.model.SchemaModel;
import dev.tuplesmith.processor.model.Struct;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** The names in one generated class, chosen so that none hides a name of the user's. */
final class Names {
  /** The generated locals, and the packages that generated code may have to spell out. */
  private static final List<String> OWN_VARIABLES =
      List.of(
          "value",
          "in",
          "out",
          "depth",
          "fields",
          "builder",
          "defaults",
          "java",
          "dev",
          "com",
          "org");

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
  private final IdentityHashMap<FieldModel, String> setters = new IdentityHashMap<>();

  Names(SchemaModel model) {
    this.model = model;
    Set<String> usersClasses = new HashSet<>(model.memberTypes());
    List<String> reservedVariables = new ArrayList<>(OWN_VARIABLES);
    for (ClassName named : model.namedTypes()) {
      usersClasses.add(named.topLevelClassName().simpleName());
      reservedVariables.add(named.packageName().replaceFirst("\\..*", ""));
    }
    classes = Scope.ofClasses(usersClasses);
    builder = model.generated().nestedClass("Builder");
    serializer = model.generated().nestedClass("Serializer");
    immutable = newClass("Immutable");
    defaults = newClass("Defaults");
    types = newClass("Types");
    for (Struct struct : model.structs().values()) {
      Scope scope = Scope.ofMembers(reservedVariables);
      struct
          .fields()
          .forEach(field -> variables.put(field, scope.claim(lowerFirst(field.property()))));
    }
    Scope methods = Scope.ofMembers(OBJECT_METHODS);
    model.fields().forEach(field -> setters.put(field, methods.claim(field.property())));
  }

  /** A variable that starts with a capital could hide a class or a constant. */
  private static String lowerFirst(String name) {
    return Character.toLowerCase(name.charAt(0)) + name.substring(1);
  }

  ClassName newClass(String wanted) {
    return model.generated().nestedClass(classes.claim(wanted));
  }

  String variable(FieldModel field) {
    return Objects.requireNonNull(variables.get(field));
  }

  String setter(FieldModel field) {
    return Objects.requireNonNull(setters.get(field));
  }

  /** A fixed member's name inside an implementation of the schema, which may inherit a namesake. */
  ClassName insideValue(ClassName member) {
    // JavaPoet shortens any name that it can resolve, but leaves this one's dot alone.
    return model.memberTypes().contains(member.simpleName())
        ? ClassName.get("", model.generated().simpleName() + "." + member.simpleName())
        : member;
  }
}
