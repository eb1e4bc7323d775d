/** The two exceptions of typed values, and the collections that stored data names. */
@NullMarked
package dev.tuplesmith.wire;

import org.jspecify.annotations.NullMarked;
