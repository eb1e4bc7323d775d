/** Mutable collections and maps, which are shared and come back as the class that was sent. */
@NullMarked
package dev.tuplesmith.internal.codec.shared;

import org.jspecify.annotations.NullMarked;
