/** Reads frames of another version of a schema, by field name. */
@NullMarked
package dev.tuplesmith.internal.frame;

import org.jspecify.annotations.NullMarked;
