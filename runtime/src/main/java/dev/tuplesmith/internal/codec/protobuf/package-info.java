/** Protobuf messages and Avro records. Either library is needed only by a schema that uses it. */
@NullMarked
package dev.tuplesmith.internal.codec.protobuf;

import org.jspecify.annotations.NullMarked;
