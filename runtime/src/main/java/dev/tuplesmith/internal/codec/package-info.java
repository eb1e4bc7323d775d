/** What every codec is made of: the base classes, and the reader and the writer of a frame. */
@NullMarked
package dev.tuplesmith.internal.codec;

import org.jspecify.annotations.NullMarked;
