/** Finds the schema of a frame, and reads frames of other versions. */
@NullMarked
package dev.tuplesmith.internal.frame;

import org.jspecify.annotations.NullMarked;
