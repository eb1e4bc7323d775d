/** The codec of values that Kryo writes. */
@NullMarked
package dev.tuplesmith.internal.codec.opaque;

import org.jspecify.annotations.NullMarked;
