/** Typed bolts that remember: windows and key-value state. */
@NullMarked
package dev.tuplesmith.stateful;

import org.jspecify.annotations.NullMarked;
