/** Decides which streams can be batched, and rewrites a topology so. */
@NullMarked
package dev.tuplesmith.internal.batch.plan;

import org.jspecify.annotations.NullMarked;
