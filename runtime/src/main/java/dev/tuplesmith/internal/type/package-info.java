/** Parses descriptors into the types that they record. */
@NullMarked
package dev.tuplesmith.internal.type;

import org.jspecify.annotations.NullMarked;
