/** The ways that a tuple travels: built, moved, read, and every field used. */
@NullMarked
package dev.tuplesmith.benchmarks.trips;

import org.jspecify.annotations.NullMarked;
