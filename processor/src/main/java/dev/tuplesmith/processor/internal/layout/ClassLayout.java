package dev.tuplesmith.processor.internal.layout;

import com.palantir.javapoet.ClassName;
import java.util.Map;

/**
 * What the runtime needs to take a class apart by its fields.
 *
 * @param implementation the class that has the fields, which for an AutoValue type is generated
 * @param declaredTypes each field's type as the runtime spells it, by the field's name in Java
 */
public record ClassLayout(ClassName implementation, Map<String, String> declaredTypes) {}
