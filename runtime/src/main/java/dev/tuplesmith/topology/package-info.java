/**
 * Typed bolts and spouts, groupings, and the check of a topology's wiring. All of it mixes with
 * plain Storm components and the ordinary {@code TopologyBuilder}.
 */
@NullMarked
package dev.tuplesmith.topology;

import org.jspecify.annotations.NullMarked;
