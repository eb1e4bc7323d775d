package dev.tuplesmith.cli.port.schemas;

import javax.lang.model.type.TypeMirror;

/**
 * A field of a schema, as the code that uses it must know it.
 *
 * @param type what its accessor returns
 */
public record Column(String field, String accessor, TypeMirror type, boolean isNullable) {}
