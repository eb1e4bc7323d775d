package dev.tuplesmith.processor.parse;

/** Every error and warning that the processor reports. Each says what is wrong, then what to do. */
public enum Problem {
  NOT_A_SCHEMA(
      "NotASchema",
      "%s cannot be a schema, since %s.",
      "Put @StreamSchema on a record, an interface, or a class whose fields hold all its state."),
  GENERIC_SCHEMA(
      "GenericSchema",
      "%s has type parameters, so its fields have no fixed types.",
      "Put @StreamSchema on an interface that extends it, or use it as the type of a field."),
  INACCESSIBLE(
      "Inaccessible",
      "%s cannot be seen from the generated class %s.",
      "Make it and the types around it public, or package-private in that package."),
  NOT_AN_ACCESSOR(
      "NotAnAccessor",
      "%s is abstract but cannot be a field, since it %s.",
      "Change that, or give it a default body."),
  UNSUPPORTED_TYPE("UnsupportedType", "%s has type %s, which has no known encoding.", "%s"),
  DUPLICATE_FIELD(
      "DuplicateField",
      "%s takes the name '%s', which %s already has.",
      "Give each field its own name and aliases with @StreamField."),
  INVALID_NAME("InvalidName", "%s has a name that %s.", "Choose another."),
  INVALID_ORDER(
      "InvalidOrder", "The order of %s %s.", "List each field once, by its name in Storm: %s."),
  INVALID_DEFAULT(
      "InvalidDefault",
      "%s cannot be @Default, since it %s.",
      "In an interface, put a bare @Default on a default accessor. On a record's component or a class's field, write @Default(\"3\"), or @Default(method = \"name\") for a static method. Only a class's field may also be nullable or Optional."),
  INVALID_NULLABLE("InvalidNullable", "%s cannot be @Nullable, since it is %s.", "%s"),
  INVALID_OPAQUE("InvalidOpaque", "%s is @Opaque, but %s.", "%s"),
  INVALID_ADAPTER(
      "InvalidAdapter",
      "%s cannot be an adapter, since it %s.",
      "Name a class that implements TypeAdapter<T, W> and has a no-argument constructor."),
  INVALID_SUBTYPE(
      "InvalidSubtype",
      "%s cannot be listed in @Subtypes, since %s.",
      "List only classes that can be sent by their fields. Register any other with Kryo."),
  AMBIGUOUS_ADAPTER(
      "AmbiguousAdapter",
      "%s and %s both adapt %s.",
      "Keep one of the two. An adapter on a schema wins over one on its package."),
  MISPLACED_ANNOTATION(
      "MisplacedAnnotation",
      "%s is not a field, so its @%s would have no effect.",
      "Remove the annotation, or move it to an abstract or @Default accessor or an instance field."),
  RESERVED_METHOD(
      "ReservedMethod",
      "%s has a name that means something to Java, so the generated class cannot implement it.",
      "Rename it. @StreamField can keep that name in Storm."),
  TOO_LARGE("TooLarge", "%s has %s.", "%s"),
  MISSING_TYPE(
      "MissingType",
      "%s names %s, which does not exist and which no processor generated.",
      "Check the import and the class path."),
  MISSING_RUNTIME(
      "MissingRuntime",
      "The code generated for %s needs %s, which it cannot see.",
      "Depend on tuplesmith-runtime and storm-client. A named module must require them, and Kryo."),
  MISSING_GENERATED_CLASS(
      "MissingGeneratedClass",
      "%s holds the schema %s, whose generated class is not on the class path.",
      "Compile that schema with the Tuplesmith processor."),
  HIDDEN_DECLARATION(
      "HiddenDeclaration",
      "The class file of %s cannot be read, and this compiler may hide %s.",
      "%s"),
  NAME_CLASH("NameClash", "The code generated for %s cannot use the name %s, since %s.", "%s"),
  DUPLICATE_SCHEMA(
      "DuplicateSchema",
      "%s has the same %s as %s.",
      "Give it another with @StreamSchema(name = ...)."),
  CANNOT_WRITE("CannotWrite", "A file for %s cannot be written: %s.", "Check the output folder."),
  INTERNAL_ERROR(
      "InternalError", "The processor failed on %s: %s.", "Please report this, with the schema."),
  RENAMED_FIELD(
      "RenamedField",
      "%s is the field '%s' in %s, but '%s' in %s, since %s is not a getter.",
      "Give all accessors a get or is prefix, or name this field with @StreamField."),
  CONSTANT_DEADLOCK(
      "ConstantDeadlock",
      "%s holds a value of its own schema, in an interface with a default method. Two threads that start to use the schema at once can wait for each other for ever.",
      "Move the constant to a class of its own."),
  FOREIGN_DEFAULT(
      "ForeignDefault",
      "%s is not a field, since its @Default is %s.",
      "Add dev.tuplesmith.annotations.Default to make it one."),
  UNPINNED_ORDER(
      "UnpinnedOrder",
      "The positions of %s depend on the order of the accessors in %s. Gradle does not recompile this project when only that order changes.",
      "Pin the positions with @StreamSchema(order = {%s})."),
  SENSITIVE_IN_TO_STRING(
      "SensitiveInToString", "%s is @Sensitive, but the toString %s would show it.", "%s"),
  NAME_TAKEN(
      "NameTaken",
      "%s has the same name as %s, which an earlier build left in the output folder and which will stop working.",
      "Give it another with @StreamSchema(name = ...). If that class is gone from the source, clean the folder.");

  private final String tag;
  private final String template;

  Problem(String tag, String what, String remedy) {
    this.tag = tag;
    template = what + "\n" + remedy;
  }

  public String tag() {
    return tag;
  }

  @SuppressWarnings("AnnotateFormatMethod") // The format is the constant's own.
  String message(Object... arguments) {
    return "[" + tag + "] " + template.formatted(arguments);
  }
}
