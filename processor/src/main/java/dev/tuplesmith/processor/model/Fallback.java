package dev.tuplesmith.processor.model;

import com.palantir.javapoet.CodeBlock;

/** Where the default of a record's component or a class's field comes from. */
public sealed interface Fallback {
  /** A value that cannot change, as an expression that the field's codec accepts. */
  record Constant(CodeBlock expression) implements Fallback {}

  /** A static method of the class that declares the field. */
  record Method(String name) implements Fallback {}

  /** The class's constructor without parameters. */
  record Constructor() implements Fallback {}
}
