/** Encodings that several types share, and the header of a frame. */
@NullMarked
package dev.tuplesmith.internal.codec.bytes;

import org.jspecify.annotations.NullMarked;
