/** The jobs of the two-worker measures on Apache Flink, as a peer. */
@NullMarked
package dev.tuplesmith.benchmarks.flink;

import org.jspecify.annotations.NullMarked;
