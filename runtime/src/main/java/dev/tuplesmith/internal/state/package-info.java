/** Typed keys and values in Storm's key-value state. */
@NullMarked
package dev.tuplesmith.internal.state;

import org.jspecify.annotations.NullMarked;
