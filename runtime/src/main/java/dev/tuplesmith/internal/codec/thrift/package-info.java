/** The codecs of scalars, enums, arrays, sealed types and values that another library writes. */
@NullMarked
package dev.tuplesmith.internal.codec.thrift;

import org.jspecify.annotations.NullMarked;
