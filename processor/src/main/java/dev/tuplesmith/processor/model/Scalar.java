package dev.tuplesmith.processor.model;

import com.palantir.javapoet.ClassName;
import java.lang.invoke.MethodType;
import java.lang.reflect.Modifier;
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
import java.util.Optional;
import java.util.UUID;

/** A primitive or a JDK value type, for which the runtime has a codec. */
public record Scalar(Class<?> type) {
  private static final List<Class<?>> TYPES =
      List.of(
          boolean.class,
          byte.class,
          short.class,
          char.class,
          int.class,
          long.class,
          float.class,
          double.class,
          String.class,
          BigInteger.class,
          BigDecimal.class,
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
          OffsetTime.class,
          OffsetDateTime.class,
          ZonedDateTime.class,
          ZoneId.class,
          ZoneOffset.class);

  /** The scalar that is this class, or whose box it is. */
  public static Optional<Scalar> boxedAs(ClassName name) {
    return TYPES.stream().map(Scalar::new).filter(each -> each.boxed().equals(name)).findFirst();
  }

  public ClassName boxed() {
    return ClassName.get(MethodType.methodType(type).wrap().returnType());
  }

  /** Its name in descriptors. */
  public String label() {
    return type.getSimpleName();
  }

  /** Whether the wire's reader and writer have a method of their own for it. */
  public boolean isBuiltIn() {
    return type.isPrimitive() || type == String.class;
  }

  /** Whether a value might be of a subclass, and hold more than its encoding keeps. */
  public boolean isExtensible() {
    return !Modifier.isFinal(type.getModifiers());
  }
}
