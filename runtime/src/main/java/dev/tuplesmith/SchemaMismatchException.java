package dev.tuplesmith;

/**
 * A tuple does not fit the schema that reads it. The message names the component, the stream, the
 * field, and what was expected and found.
 */
public final class SchemaMismatchException extends RuntimeException {
  private static final long serialVersionUID = 1;

  SchemaMismatchException(String message) {
    super(message);
  }
}
