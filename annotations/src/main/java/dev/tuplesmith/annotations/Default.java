package dev.tuplesmith.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives a field the value that it has when a builder leaves it out, or when a stream or an earlier
 * version lacks it. A field that cannot be null also takes its default in place of null.
 *
 * <p>In an interface, it makes a default method a field. The method gives the value, and may call
 * the schema's other accessors.
 *
 * <p>On a record's component or a class's field, {@link #value} or {@link #method} gives it. With
 * neither, a component is zero, false or empty, and a class's field stays as the constructor
 * without parameters has set it.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.RECORD_COMPONENT, ElementType.FIELD})
public @interface Default {
  /** The value of a primitive, a box, a string or an enum, as in {@code "3"} or {@code "HIGH"}. */
  String value() default "";

  /** The name of a static method of the same record or class, which takes no parameters. */
  String method() default "";
}
