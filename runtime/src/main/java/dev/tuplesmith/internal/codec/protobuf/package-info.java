/** The codec of protobuf messages. */
@NullMarked
package dev.tuplesmith.internal.codec.protobuf;

import org.jspecify.annotations.NullMarked;
