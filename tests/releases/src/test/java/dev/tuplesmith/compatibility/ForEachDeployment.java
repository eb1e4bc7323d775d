package dev.tuplesmith.compatibility;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A test that takes each {@link Program} with the {@link Jars} of each release that can build it.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@ParameterizedTest(name = "{0}, deployed with {1}")
@MethodSource("dev.tuplesmith.compatibility.Program#deployments")
@interface ForEachDeployment {}
