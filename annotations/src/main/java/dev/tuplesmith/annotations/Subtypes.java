package dev.tuplesmith.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names classes that the open fields of one schema, or of all schemas of a package, may hold. They
 * then travel by their fields, need no Kryo registration, and can change as schemas can. Use it for
 * classes that you cannot mark {@link StreamSchema}, such as those of another jar.
 *
 * <p>It applies at any depth, to each field whose type is a supertype of the class. Such a field
 * needs no {@link Open}. A nested schema keeps to its own list.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.PACKAGE})
public @interface Subtypes {
  /** Classes, records or enums, none of them abstract. */
  Class<?>[] value();
}
