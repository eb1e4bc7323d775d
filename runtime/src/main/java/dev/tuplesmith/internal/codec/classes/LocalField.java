package dev.tuplesmith.internal.codec.classes;

import dev.tuplesmith.internal.codec.value.Misfits;
import java.beans.PropertyChangeSupport;
import java.beans.VetoableChangeSupport;
import java.lang.reflect.Field;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A lock, a logger or a bean's listeners, which mean nothing in another JVM. Such a field does not
 * travel, and the receiver's constructor makes another.
 */
public final class LocalField {
  /** The processor's {@code LocalTypes} has the same list. */
  private static final Pattern TYPES =
      Pattern.compile(
          String.join(
              "|",
              "java.beans.(Property|Vetoable)ChangeSupport",
              "java.util.concurrent.locks.(Reentrant|Stamped)?(ReadWrite)?Lock",
              "(java.util.logging|org.slf4j|org.apache.log4j|org.apache.logging.log4j).Logger",
              "org.apache.commons.logging.Log"));

  private final Field field;
  private final boolean holdsListeners;
  private final List<String> asConstructed;

  /** Takes an object as the receiver's constructor leaves it. */
  LocalField(Field field, Object blank) throws IllegalAccessException {
    this.field = field;
    holdsListeners = field.getType().getPackageName().equals("java.beans");
    asConstructed = classesIn(field.get(blank));
  }

  public static boolean isLocal(Field field) {
    return TYPES.matcher(field.getType().getName()).matches();
  }

  /** Refuses an object that holds what the constructor would not make again. */
  void requireAsConstructed(Object owner) throws IllegalAccessException {
    List<String> held = classesIn(field.get(owner));
    if (!held.equals(asConstructed)) {
      throw Misfits.of(
              "a %s does not travel, and this holds %s where a new %s holds %s. Make the field transient, or give the class an adapter."
                  .formatted(
                      field.getType().getSimpleName(),
                      held,
                      owner.getClass().getSimpleName(),
                      asConstructed))
          .within(field.getName());
    }
  }

  private List<String> classesIn(@Nullable Object value) {
    if (value == null) {
      return List.of();
    } else if (!holdsListeners) {
      return List.of(value.getClass().getName());
    }
    Object[] listeners =
        value instanceof PropertyChangeSupport support
            ? support.getPropertyChangeListeners()
            : ((VetoableChangeSupport) value).getVetoableChangeListeners();
    return Stream.of(listeners).map(listener -> listener.getClass().getName()).toList();
  }
}
