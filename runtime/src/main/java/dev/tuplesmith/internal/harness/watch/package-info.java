/** The faults that the test kit finds in a component, and that Storm would not notice. */
@NullMarked
package dev.tuplesmith.internal.harness.watch;

import org.jspecify.annotations.NullMarked;
