/** Turns the compiler's elements into the model, and reports what is wrong with them. */
@NullMarked
package dev.tuplesmith.processor.parse;

import org.jspecify.annotations.NullMarked;
