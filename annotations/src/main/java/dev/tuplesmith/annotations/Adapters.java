package dev.tuplesmith.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names the {@code TypeAdapter} classes for one schema, or for all schemas of a package. Each one
 * applies wherever its type stands in the schema, at any depth. A nested schema keeps to its own
 * adapters.
 *
 * <p>An adapter on a schema wins over one on a type that the schema extends, and both win over one
 * on a package.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.PACKAGE})
public @interface Adapters {
  /** Thread-safe implementations of {@code TypeAdapter}, each with a no-argument constructor. */
  Class<?>[] value();
}
