/** Measures topologies on two real workers: typed, untyped and batched. */
@NullMarked
package dev.tuplesmith.cluster.throughput;

import org.jspecify.annotations.NullMarked;
