/** Runs typed windows, and reads event time. */
@NullMarked
package dev.tuplesmith.internal.component.window;

import org.jspecify.annotations.NullMarked;
