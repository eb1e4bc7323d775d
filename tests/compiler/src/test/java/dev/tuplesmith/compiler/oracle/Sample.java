package dev.tuplesmith.compiler.oracle;

/**
 * A field's type, with source code that makes a value of it from the {@code Random} named r.
 *
 * @param isOpen whether it needs {@code Open} where it stands directly in a schema
 */
record Sample(String type, String value, boolean isOpen) {
  Sample(String type, String value) {
    this(type, value, false);
  }
}
