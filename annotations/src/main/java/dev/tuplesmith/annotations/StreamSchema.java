package dev.tuplesmith.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks an interface, a record or a class as the schema of a stream. For a schema {@code X}, the
 * processor generates {@code XTuple} in the same package ({@code Outer_XTuple} for a nested one).
 *
 * <p>Each abstract accessor or record component is a field, as is each instance field of a class
 * that is not {@code transient}. Inherited fields come first, in {@code extends} order.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface StreamSchema {
  /**
   * The schema's identity in stored data; by default, the qualified class name. Set it to the old
   * name when the class moves.
   */
  String name() default "";

  /** How accessor names become field names. {@link StreamField} overrides it for one field. */
  Naming naming() default Naming.AS_DECLARED;

  /** Every field's name in Storm, in the order of their positions; by default, as declared. */
  String[] order() default {};

  /**
   * Fields that earlier versions had and that were removed, not renamed, by their names in Storm. A
   * field of a record or a class inside the schema is written as in {@code "Address.zip"}.
   */
  String[] removed() default {};

  /**
   * False says that no window or state ever holds a value of this schema. It is then left out of
   * the history, and may change freely.
   */
  boolean stored() default true;

  /** A rule that turns an accessor's name into a field's name. */
  enum Naming {
    /** {@code userId()} is {@code userId}. */
    AS_DECLARED,
    /** {@code userId()} is {@code user_id}. */
    SNAKE_CASE,
    /** {@code userId()} is {@code user-id}. */
    KEBAB_CASE
  }
}
