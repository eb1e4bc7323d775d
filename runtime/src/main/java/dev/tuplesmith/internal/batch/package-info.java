/** Sends many values in one tuple, behind the backs of spouts and bolts. */
@NullMarked
package dev.tuplesmith.internal.batch;

import org.jspecify.annotations.NullMarked;
