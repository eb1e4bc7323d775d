package dev.tuplesmith.samples.common;

import dev.tuplesmith.annotations.StreamSchema;

/**
 * Sent once, when Storm has acked every line with all that came of it.
 *
 * @param lines how many lines there were, blank ones aside
 */
@StreamSchema
public record EndOfInput(long lines) {}
