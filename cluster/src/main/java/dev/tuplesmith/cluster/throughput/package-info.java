/** Measures one topology on two real workers, typed and untyped. */
@NullMarked
package dev.tuplesmith.cluster.throughput;

import org.jspecify.annotations.NullMarked;
