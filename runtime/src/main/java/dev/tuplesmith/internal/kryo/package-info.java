/** Kryo registrations for field values that travel outside a frame. */
@NullMarked
package dev.tuplesmith.internal.kryo;

import org.jspecify.annotations.NullMarked;
