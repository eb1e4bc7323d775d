/** A topology, as the check, batching and the survey all see it. */
@NullMarked
package dev.tuplesmith.internal.graph;

import org.jspecify.annotations.NullMarked;
