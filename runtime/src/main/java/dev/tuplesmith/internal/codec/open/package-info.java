/**
 * Values of {@code Object} and of classes that are not final, which may hold more than they
 * declare.
 */
@NullMarked
package dev.tuplesmith.internal.codec.open;

import org.jspecify.annotations.NullMarked;
