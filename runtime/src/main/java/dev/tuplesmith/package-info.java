/**
 * Typed streams, values and schemas. Reach them through the {@code SCHEMA} constant of a generated
 * class.
 */
@NullMarked
package dev.tuplesmith;

import org.jspecify.annotations.NullMarked;
