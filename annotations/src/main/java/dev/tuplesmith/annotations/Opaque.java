package dev.tuplesmith.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets a field be of any class, which Kryo then writes. The class must be registered with the
 * topology's Kryo, unless the field names a {@link #serializer}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.RECORD_COMPONENT, ElementType.FIELD})
public @interface Opaque {
  /** A public Kryo {@code Serializer} that writes this field in place of the registered one. */
  Class<?> serializer() default void.class;

  /**
   * A thread-safe {@code UnaryOperator} of the field's type with a no-argument constructor. It
   * copies the value for the schema's {@code copy}, in place of Kryo.
   */
  Class<?> copier() default void.class;
}
