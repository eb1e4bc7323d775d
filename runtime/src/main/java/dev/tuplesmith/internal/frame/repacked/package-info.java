/** Kryo registrations for field values that travel outside a frame. */
@NullMarked
package dev.tuplesmith.internal.frame.repacked;

import org.jspecify.annotations.NullMarked;
