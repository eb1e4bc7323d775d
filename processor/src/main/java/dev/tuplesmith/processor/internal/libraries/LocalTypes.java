package dev.tuplesmith.processor.internal.libraries;

import dev.tuplesmith.processor.internal.mirrors.JavaType;
import dev.tuplesmith.processor.internal.mirrors.JavaType.Form;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import java.util.regex.Pattern;

/** Locks, loggers and a bean's listeners, which mean nothing in another JVM. */
public final class LocalTypes {
  /** The runtime's {@code LocalField} has the same list. */
  private static final Pattern TYPES =
      Pattern.compile(
          String.join(
              "|",
              "java.beans.(Property|Vetoable)ChangeSupport",
              "java.util.concurrent.locks.(Reentrant|Stamped)?(ReadWrite)?Lock",
              "(java.util.logging|org.slf4j|org.apache.log4j|org.apache.logging.log4j).Logger",
              "org.apache.commons.logging.Log"));

  private LocalTypes() {}

  public static boolean contains(JavaType type) {
    return type.form() == Form.DECLARED
        && TYPES.matcher(Mirrors.qualifiedName(type.element())).matches();
  }
}
