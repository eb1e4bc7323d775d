/** Finds the places where source reads, emits and declares tuples, and the streams of each. */
@NullMarked
package dev.tuplesmith.cli.port.sites;

import org.jspecify.annotations.NullMarked;
