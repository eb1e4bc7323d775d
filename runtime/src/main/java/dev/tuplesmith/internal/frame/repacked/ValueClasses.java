package dev.tuplesmith.internal.frame.repacked;

import java.lang.reflect.Modifier;

/** The classes that the values of a declared type have. */
public final class ValueClasses {

  private ValueClasses() {}

  /** Whether values of this declared class are, as a rule, of some other class. */
  public static boolean isOpen(Class<?> type) {
    int modifiers = type.getModifiers();
    return type == Object.class
        || (Modifier.isAbstract(modifiers) && !Modifier.isFinal(modifiers) && !type.isEnum());
  }
}
