package dev.tuplesmith.internal.type;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Conversions between number types that lose nothing. */
public final class Numbers {
  /** Spelling out 1E+999999999 as an integer would take minutes and gigabytes. */
  private static final int MAX_EXPONENT = 1000;

  private static final List<Class<?>> EXACT_BY_WIDTH =
      List.of(
          Byte.class, Short.class, Integer.class, Long.class, BigInteger.class, BigDecimal.class);
  private static final Map<Class<?>, List<Class<?>>> HELD_BY_FLOATING =
      Map.of(
          Float.class, List.of(Byte.class, Short.class),
          Double.class, List.of(Byte.class, Short.class, Integer.class, Float.class));

  private Numbers() {}

  /** Whether every value of the first type converts to the second. */
  public static boolean widens(Class<?> from, Class<?> to) {
    int width = EXACT_BY_WIDTH.indexOf(from);
    return (width >= 0 && width < EXACT_BY_WIDTH.indexOf(to))
        || HELD_BY_FLOATING.getOrDefault(to, List.of()).contains(from);
  }

  /** The same number as the given type, or null if that type cannot hold it. */
  public static @Nullable Object convert(Number number, Class<?> type) {
    Class<?> from = number.getClass();
    if (from == Integer.class && type == Long.class) {
      return number.longValue();
    }
    if (HELD_BY_FLOATING.containsKey(from)) {
      return fromFloating(number.doubleValue(), type);
    }
    if (from == BigDecimal.class) {
      return fromDecimal((BigDecimal) number, type);
    }
    if (from == BigInteger.class) {
      return fromExact(new BigDecimal((BigInteger) number), type);
    }
    return EXACT_BY_WIDTH.contains(from)
        ? fromExact(BigDecimal.valueOf(number.longValue()), type)
        : null;
  }

  private static @Nullable Object fromFloating(double value, Class<?> type) {
    if (type == Double.class) {
      return value;
    }
    if (type == Float.class) {
      return Double.compare((float) value, value) == 0 ? (Object) (float) value : null;
    }
    if (!Double.isFinite(value)) {
      return null;
    }
    BigDecimal exact = new BigDecimal(value);
    if (type != BigDecimal.class) {
      return fromExact(exact, type);
    }
    // A fraction is taken as it is printed, but printing rounds a large whole number.
    BigDecimal printed = BigDecimal.valueOf(value);
    return exact.scale() > 0 || printed.compareTo(exact) == 0 ? printed : exact;
  }

  /** A JSON parser gives a double's long spelling, such as 0.30000000000000004, as a decimal. */
  private static @Nullable Object fromDecimal(BigDecimal value, Class<?> type) {
    if (Math.abs((long) value.scale()) > MAX_EXPONENT) {
      return null;
    }
    double nearest = value.doubleValue();
    boolean statesEveryDigit = value.scale() >= 0 && value.stripTrailingZeros().scale() <= 0;
    boolean spellsDouble =
        !statesEveryDigit
            && Double.isFinite(nearest)
            && BigDecimal.valueOf(nearest).compareTo(value) == 0;
    return type == Double.class && spellsDouble ? (Object) nearest : fromExact(value, type);
  }

  private static @Nullable Object fromExact(BigDecimal value, Class<?> type) {
    if (HELD_BY_FLOATING.containsKey(type)) {
      double nearest = value.doubleValue();
      boolean exact = Double.isFinite(nearest) && new BigDecimal(nearest).compareTo(value) == 0;
      return exact ? fromFloating(nearest, type) : null;
    }
    try {
      if (type == Long.class) {
        return value.longValueExact();
      } else if (type == Integer.class) {
        return value.intValueExact();
      } else if (type == Short.class) {
        return value.shortValueExact();
      } else if (type == Byte.class) {
        return value.byteValueExact();
      } else if (type == BigInteger.class) {
        return value.toBigIntegerExact();
      }
      return type == BigDecimal.class ? value : null;
    } catch (ArithmeticException doesNotFit) {
      return null;
    }
  }
}
