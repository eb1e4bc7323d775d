package dev.tuplesmith.wire;

import dev.tuplesmith.internal.codec.value.Misfit;
import dev.tuplesmith.internal.codec.value.Misfits;

/**
 * A value does not fit its field. The message gives the path to it, such as {@code items[2].sku}.
 */
public final class InvalidValueException extends Misfit {
  private static final long serialVersionUID = 1;

  private String path = "";

  /** Creates the exception with what is wrong; {@link #within} adds where. */
  public InvalidValueException(String problem) {
    super(problem);
  }

  /** Puts the name of the field, or the {@code [index]}, that held the value before the path. */
  public InvalidValueException within(String step) {
    path = join(step, path);
    noteStep(step);
    return this;
  }

  @Override
  public String getMessage() {
    return (path.isEmpty() ? "" : Misfits.shorten(path) + ": ") + super.getMessage();
  }
}
