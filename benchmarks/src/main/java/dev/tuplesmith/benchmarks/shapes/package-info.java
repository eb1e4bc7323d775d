/** The tuples that are measured, each in every contender's form. */
@NullMarked
package dev.tuplesmith.benchmarks.shapes;

import org.jspecify.annotations.NullMarked;
