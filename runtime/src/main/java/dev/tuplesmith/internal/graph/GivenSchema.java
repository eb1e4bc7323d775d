package dev.tuplesmith.internal.graph;

import dev.tuplesmith.TypedStream;

/** The user's word that a component's stream holds values of a schema. */
public record GivenSchema(String component, TypedStream<?> stream) {}
