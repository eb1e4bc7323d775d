package dev.tuplesmith.samples.common;

import java.util.Objects;

/** A fault in what the user gave. Its message is one line that names the cause. */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Takes the line to show. */
  public BadInputException(String message) {
    super(message);
  }

  @Override
  public String getMessage() {
    return Objects.requireNonNull(super.getMessage());
  }
}
