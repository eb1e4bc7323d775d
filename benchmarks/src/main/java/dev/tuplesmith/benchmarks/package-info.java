/** Runs the contenders in turn and prints their ratios. */
@NullMarked
package dev.tuplesmith.benchmarks;

import org.jspecify.annotations.NullMarked;
