package dev.tuplesmith.samples.common;

import dev.tuplesmith.annotations.StreamSchema;

/**
 * A line of the input.
 *
 * @param number its place in the input, from 1
 * @param text without its line ending
 */
@StreamSchema
public record Line(long number, String text) {}
