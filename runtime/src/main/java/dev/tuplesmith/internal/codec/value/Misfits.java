package dev.tuplesmith.internal.codec.value;

import dev.tuplesmith.wire.InvalidValueException;
import dev.tuplesmith.wire.WireFormatException;
import org.jspecify.annotations.Nullable;

/** The words for a value that does not fit. */
public final class Misfits {
  private static final int MAX_SHOWN = 80;
  private static final String TOO_LARGE =
      "the value would be larger than 1 GiB or a quarter of the heap. An object counts each time that it is referred to";

  private Misfits() {}

  /** The words must not hold any part of a value. */
  public static InvalidValueException of(String problem) {
    return new InvalidValueException(problem, "");
  }

  public static InvalidValueException expected(Object type, @Nullable Object found) {
    return new InvalidValueException(
        "expected " + type + ", found " + classOf(found), shown(found));
  }

  public static InvalidValueException tooDeep() {
    return tooDeep(Limits.MAX_DEPTH);
  }

  public static InvalidValueException tooDeep(int limit) {
    return of("the value is cyclic, or nested deeper than " + limit + " levels");
  }

  public static InvalidValueException tooLarge() {
    return of(TOO_LARGE);
  }

  public static boolean isTooLarge(RuntimeException failure) {
    return String.valueOf(failure.getMessage()).endsWith(TOO_LARGE);
  }

  /** For a value that fits its field, but has no encoding of ours. */
  public static InvalidValueException leftToKryo(Object value, RuntimeException failure) {
    return failed(
        "a %s is left to Kryo, which cannot write it. %s"
            .formatted(value.getClass().getTypeName(), Hooks.adviceFor(value.getClass())),
        failure);
  }

  /** Keeps the other's failure as suppressed: Storm swallows one that an IOException caused. */
  public static InvalidValueException failed(String what, Throwable failure) {
    Throwable shown = Withheld.ifSecret(failure);
    InvalidValueException misfit = new InvalidValueException(what, ": " + shown);
    misfit.addSuppressed(shown);
    return misfit;
  }

  private static String classOf(@Nullable Object value) {
    return value == null
        ? "null"
        : value.getClass().getTypeName().replaceFirst("^java\\.lang\\.(?=\\w+$)", "");
  }

  /** Shows only numbers and text: another object's {@code toString} may be huge or endless. */
  private static String shown(@Nullable Object value) {
    if (value instanceof String text) {
      return " \"" + shorten(text) + '"';
    }
    return value instanceof Number ? ' ' + shorten(Secrets.show(value)) : "";
  }

  /** What may be passed on of a failure that involves a sensitive field. */
  public static RuntimeException withoutValues(Throwable failure) {
    return failure instanceof InvalidValueException misfit
        ? withoutValues(misfit)
        : Withheld.of(failure);
  }

  public static InvalidValueException withoutValues(InvalidValueException misfit) {
    InvalidValueException bare = misfit.withoutValues();
    for (Throwable failure : misfit.getSuppressed()) {
      bare.addSuppressed(Withheld.of(failure));
    }
    return bare;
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
