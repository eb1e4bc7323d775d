/** Typed keys and values in Storm's key-value state. */
@NullMarked
package dev.tuplesmith.internal.component.state;

import org.jspecify.annotations.NullMarked;
