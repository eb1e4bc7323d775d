package dev.tuplesmith.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Keeps a field's value out of the text that Tuplesmith makes for people: {@code toString},
 * exceptions, logs and the command line. It changes neither the wire, the fingerprint nor JSON.
 *
 * <p>It works in any class that a tuple may hold. A {@code toString} that Java, Lombok, AutoValue
 * or Immutables would generate with the value in it is a compile error.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.RECORD_COMPONENT, ElementType.FIELD})
public @interface Sensitive {}
