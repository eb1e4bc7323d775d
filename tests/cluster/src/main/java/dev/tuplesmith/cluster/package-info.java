/** A real Storm cluster as processes on loopback, for tests and measurements. Not published. */
@NullMarked
package dev.tuplesmith.cluster;

import org.jspecify.annotations.NullMarked;
