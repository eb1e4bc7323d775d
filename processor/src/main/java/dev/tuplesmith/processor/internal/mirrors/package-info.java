/** Views of the compiler's elements and types, which report nothing. */
@NullMarked
package dev.tuplesmith.processor.internal.mirrors;

import org.jspecify.annotations.NullMarked;
