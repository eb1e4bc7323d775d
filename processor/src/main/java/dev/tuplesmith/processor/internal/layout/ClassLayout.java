package dev.tuplesmith.processor.internal.layout;

import com.palantir.javapoet.ClassName;
import java.util.Map;
import java.util.Set;

/**
 * What the runtime needs to take a class apart by its fields.
 *
 * @param implementation the class that has the fields, which for an AutoValue type is generated
 * @param declaredTypes each field's type as the runtime spells it, by the field's name in Java
 * @param uninitialized the fields that are not declared nullable, and that no constructor would set
 *     if a stored value lacked them
 */
public record ClassLayout(
    ClassName implementation, Map<String, String> declaredTypes, Set<String> uninitialized) {}
