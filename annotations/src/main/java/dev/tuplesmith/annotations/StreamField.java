package dev.tuplesmith.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Gives a field its exact name in Storm, or the names that it had in stored data. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.RECORD_COMPONENT, ElementType.FIELD})
public @interface StreamField {
  /** The field's name in Storm; by default, the accessor's name under the schema's naming rule. */
  String value() default "";

  /** Earlier names of this field, under which stored frames of recorded versions hold it. */
  String[] aliases() default {};

  /**
   * Says that a field's {@link #value}, though empty or blank, really is its name, as Storm allows.
   */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target({ElementType.METHOD, ElementType.RECORD_COMPONENT, ElementType.FIELD})
  @interface Blank {}
}
