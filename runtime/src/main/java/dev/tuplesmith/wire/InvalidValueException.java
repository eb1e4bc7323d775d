package dev.tuplesmith.wire;

/**
 * A value does not fit its field. The message gives the path to it, such as {@code items[2].sku}.
 */
public final class InvalidValueException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;
  private static final int MAX_PATH = 80;

  private final String bareProblem;
  private String path = "";
  private String barePath = "";

  /** Creates the exception with what is wrong, in words that may quote the value. */
  public InvalidValueException(String problem) {
    super(problem);
    bareProblem = "the value is refused";
  }

  /** Creates the exception with words that hold no part of the value, and then words that may. */
  public InvalidValueException(String problem, String values) {
    super(problem + values);
    bareProblem = problem;
  }

  /** Puts the name of the field, or the {@code [index]}, that held the value before the path. */
  public InvalidValueException within(String step) {
    path = join(step, path);
    // A step in brackets may be a map's key.
    barePath = join(step.startsWith("[") ? "[]" : step, barePath);
    return this;
  }

  private static String join(String step, String path) {
    return path.isEmpty() || path.startsWith("[") ? step + path : step + '.' + path;
  }

  /** The same fault with no value in its message, and none of its suppressed exceptions. */
  public InvalidValueException withoutValues() {
    InvalidValueException bare = new InvalidValueException(bareProblem, "");
    bare.setStackTrace(getStackTrace());
    return barePath.isEmpty() ? bare : bare.within(barePath);
  }

  @Override
  public String getMessage() {
    String shown = path.length() <= MAX_PATH ? path : path.substring(0, MAX_PATH) + "...";
    return (path.isEmpty() ? "" : shown + ": ") + super.getMessage();
  }
}
