package dev.tuplesmith.annotations;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a generated class, for linters and coverage tools, which go by this simple name. The JDK's
 * own is in a module that a user's module may not read.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Generated {
  /** The release that generated the class. It runs only on the runtime of that release. */
  String release();
}
