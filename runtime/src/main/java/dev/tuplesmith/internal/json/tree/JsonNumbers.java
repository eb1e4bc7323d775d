package dev.tuplesmith.internal.json.tree;

import dev.tuplesmith.internal.type.Numbers;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads JSON's numbers without losing a digit that was written. */
public final class JsonNumbers {
  /** Parsing takes quadratic time. Jackson has the same limit. */
  private static final int MAX_LENGTH = 1000;

  private static final Set<String> NOT_FINITE = Set.of("NaN", "Infinity", "-Infinity");

  private JsonNumbers() {}

  /** The number that a string spells, or else the string. */
  public static Object parse(String text) {
    try {
      if (text.length() > MAX_LENGTH) {
        return text;
      }
      BigDecimal number = new BigDecimal(text);
      return number.signum() == 0 && text.startsWith("-") ? (Object) (-0.0) : number;
    } catch (NumberFormatException e) {
      return text;
    }
  }

  /** For a value with no declared type: a fraction is a {@code Double} if one can hold it. */
  public static Number plain(BigDecimal number) {
    Object nearest = floating(Double.class, number);
    return nearest == null ? number : (Number) nearest;
  }

  static Object read(Class<?> type, @Nullable Object json) {
    boolean isFloating = type == Double.class || type == Float.class;
    Object given = json;
    if (json instanceof String text && isFloating && NOT_FINITE.contains(text)) {
      given = Double.valueOf(text);
    } else if (json instanceof String text && type == BigDecimal.class) {
      // Decimals are often sent so, since many parsers would round a number.
      given = parse(text);
    }
    Object value = null;
    if (given instanceof Number number) {
      value = type.isInstance(number) ? number : Numbers.convert(number, type);
      if (value == null && isFloating) {
        value = floating(type, number);
      }
    }
    if (value == null) {
      throw JsonMisfit.expected(describe(type), json);
    }
    return value;
  }

  /** The nearest one, if it agrees with the number up to the last digit that is not zero. */
  private static @Nullable Object floating(Class<?> type, Number number) {
    BigDecimal written =
        number instanceof BigDecimal decimal ? decimal : new BigDecimal(number.toString());
    Number nearest =
        type == Float.class ? (Number) written.floatValue() : (Number) written.doubleValue();
    double value = nearest.doubleValue();
    if (value == 0 || !Double.isFinite(value)) {
      return written.signum() == 0 ? nearest : null;
    }
    // Java 17 spells some numbers with a digit too many, and not always the closest.
    BigDecimal spelt = new BigDecimal(nearest.toString());
    boolean agrees =
        spelt.compareTo(written) == 0
            || (number instanceof Double parsed && spelt.doubleValue() == parsed)
            || new BigDecimal(value)
                    .subtract(written)
                    .abs()
                    .compareTo(written.stripTrailingZeros().ulp())
                < 0;
    return agrees ? nearest : null;
  }

  private static String describe(Class<?> type) {
    return switch (type.getSimpleName()) {
      case "BigDecimal" -> "a number";
      case "BigInteger" -> "a whole number";
      case "Integer" -> "a whole number that fits an int";
      case "Float" -> "a number that a float holds without rounding";
      case "Double" -> "a number that a double holds without rounding";
      default -> "a whole number that fits a " + type.getSimpleName().toLowerCase(Locale.ROOT);
    };
  }
}
