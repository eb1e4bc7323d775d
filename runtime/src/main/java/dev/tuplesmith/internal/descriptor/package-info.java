/** Parses descriptors into the types that they record. */
@NullMarked
package dev.tuplesmith.internal.descriptor;

import org.jspecify.annotations.NullMarked;
