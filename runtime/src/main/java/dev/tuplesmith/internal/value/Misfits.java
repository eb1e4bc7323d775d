package dev.tuplesmith.internal.value;

import dev.tuplesmith.wire.InvalidValueException;
import dev.tuplesmith.wire.WireFormatException;
import org.jspecify.annotations.Nullable;

/** The words for a value that does not fit. */
public final class Misfits {
  private static final int MAX_SHOWN = 80;
  private static final String TOO_LARGE =
      "the frame would be larger than 1 GiB or a quarter of the heap. An object counts each time that it is referred to";

  private Misfits() {}

  public static InvalidValueException expected(Object type, @Nullable Object found) {
    return new InvalidValueException("expected " + type + ", found " + describe(found));
  }

  public static InvalidValueException tooDeep() {
    return new InvalidValueException(
        "the value is cyclic, or nested deeper than " + Limits.MAX_DEPTH + " levels");
  }

  public static InvalidValueException tooLarge() {
    return new InvalidValueException(TOO_LARGE);
  }

  public static boolean isTooLarge(RuntimeException failure) {
    return TOO_LARGE.equals(failure.getMessage());
  }

  /** For a value that fits its field, but has no encoding of ours. */
  public static InvalidValueException leftToKryo(Object value, RuntimeException failure) {
    return failed(
        "a %s is left to Kryo, which cannot write it. Register it and what it holds, or make it a @StreamSchema"
            .formatted(value.getClass().getTypeName()),
        failure);
  }

  /** Keeps the other's failure as suppressed: Storm swallows one that an IOException caused. */
  public static InvalidValueException failed(String what, Throwable failure) {
    InvalidValueException misfit = new InvalidValueException(what + ": " + failure);
    misfit.addSuppressed(failure);
    return misfit;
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

  public static String shorten(String text) {
    return text.length() <= MAX_SHOWN ? text : text.substring(0, MAX_SHOWN) + "...";
  }

  /** A class is not what it was when a codec was compiled for it. */
  public static WireFormatException stale(Class<?> type, String change) {
    return new WireFormatException(
        "%s has changed since a schema that holds it was compiled: %s. Build the schema again from clean, against today's jars."
            .formatted(type.getName(), change));
  }
}
