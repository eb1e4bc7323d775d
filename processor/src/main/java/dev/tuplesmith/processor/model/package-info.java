/** Immutable descriptions of schemas, free of the compiler's elements. */
@NullMarked
package dev.tuplesmith.processor.model;

import org.jspecify.annotations.NullMarked;
