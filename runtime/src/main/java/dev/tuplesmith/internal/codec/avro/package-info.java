/** The codec of Avro records. */
@NullMarked
package dev.tuplesmith.internal.codec.avro;

import org.jspecify.annotations.NullMarked;
