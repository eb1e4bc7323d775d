/** The codec of Thrift structs and unions. */
@NullMarked
package dev.tuplesmith.internal.codec.thrift;

import org.jspecify.annotations.NullMarked;
