package dev.tuplesmith.wire;

import org.jspecify.annotations.Nullable;

/**
 * A value does not fit its field. The message gives the path to it, such as {@code items[2].sku}.
 */
public final class InvalidValueException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;
  private static final int MAX_SHOWN = 80;

  private String path = "";

  InvalidValueException(String problem) {
    super(problem);
  }

  static InvalidValueException expected(Object type, @Nullable Object found) {
    return new InvalidValueException("expected " + type + ", found " + describe(found));
  }

  static InvalidValueException tooDeep() {
    return new InvalidValueException(
        "the value is cyclic, or nested deeper than " + StructCodec.MAX_DEPTH + " levels");
  }

  /** Shows only numbers and text: another object's {@code toString} may be huge or endless. */
  private static String describe(@Nullable Object value) {
    if (value == null) {
      return "null";
    }
    String type = value.getClass().getTypeName().replaceFirst("^java\\.lang\\.(?=\\w+$)", "");
    if (value instanceof String text) {
      return type + " \"" + shorten(text) + '"';
    }
    return value instanceof Number ? type + ' ' + shorten(value.toString()) : type;
  }

  private static String shorten(String text) {
    return text.length() <= MAX_SHOWN ? text : text.substring(0, MAX_SHOWN) + "...";
  }

  /** Puts the name of the field, or the {@code [index]}, that held the value before the path. */
  InvalidValueException within(String step) {
    path = path.isEmpty() || path.startsWith("[") ? step + path : step + '.' + path;
    return this;
  }

  @Override
  public String getMessage() {
    return (path.isEmpty() ? "" : shorten(path) + ": ") + super.getMessage();
  }
}
