/** Runs a whole topology on the test's thread, by a clock that the test moves. */
@NullMarked
package dev.tuplesmith.internal.harness;

import org.jspecify.annotations.NullMarked;
