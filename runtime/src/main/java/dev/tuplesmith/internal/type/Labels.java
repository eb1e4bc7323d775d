package dev.tuplesmith.internal.type;

import static java.util.stream.Collectors.toUnmodifiableMap;

import java.lang.invoke.MethodType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;

/** The labels that the format fixes. */
public final class Labels {
  /** Sets a shared collection apart from a snapshot: {@code anylist}, not {@code list}. */
  public static final String SHARED = "any";

  /** Sets a class apart from a record. */
  public static final String CLASS = "class";

  /** Among the subtypes that are listed for an open type, the name of the declared class. */
  public static final String DECLARED_CASE = "*";

  /** In the order of their tags in open values, which other tags follow. So none can be added. */
  public static final List<Class<?>> SCALARS =
      List.of(
          String.class,
          Integer.class,
          Long.class,
          Double.class,
          Boolean.class,
          Float.class,
          Short.class,
          Byte.class,
          Character.class,
          BigDecimal.class,
          BigInteger.class,
          UUID.class,
          Date.class,
          Instant.class,
          Duration.class,
          Period.class,
          Year.class,
          YearMonth.class,
          MonthDay.class,
          LocalDate.class,
          LocalTime.class,
          LocalDateTime.class,
          ZoneOffset.class,
          OffsetTime.class,
          OffsetDateTime.class,
          ZonedDateTime.class,
          ZoneId.class);

  private static final Map<String, Class<?>> BY_LABEL =
      SCALARS.stream().collect(toUnmodifiableMap(Labels::ofScalar, type -> type));

  private Labels() {}

  public static String ofScalar(Class<?> type) {
    return MethodType.methodType(type).unwrap().returnType().getSimpleName();
  }

  static boolean isScalar(String label) {
    return BY_LABEL.containsKey(label);
  }

  /** The boxed class of a scalar type's values. */
  public static Class<?> classOf(Type scalar) {
    return Objects.requireNonNull(BY_LABEL.get(scalar.label()));
  }
}
