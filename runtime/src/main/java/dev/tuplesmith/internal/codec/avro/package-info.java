/** Protobuf messages and Avro records. Either library is needed only by a schema that uses it. */
@NullMarked
package dev.tuplesmith.internal.codec.avro;

import org.jspecify.annotations.NullMarked;
