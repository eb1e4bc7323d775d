package dev.tuplesmith.internal.batch;

import java.io.Serializable;
import java.util.Set;

/**
 * The limits of a batch.
 *
 * @param excepted the components that get each value by itself
 */
@SuppressWarnings("serial") // The set is one of the JDK's.
public record Plan(int size, long nanos, int bytes, Set<String> excepted) implements Serializable {}
