/**
 * The buffers that frames are written to and read from, and the encodings that several types share.
 */
@NullMarked
package dev.tuplesmith.internal.codec.bytes;

import org.jspecify.annotations.NullMarked;
