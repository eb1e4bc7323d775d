/**
 * The encoding of values, and the descriptors that pin it. Generated code calls this package;
 * applications need only its two exceptions.
 */
@NullMarked
package dev.tuplesmith.wire;

import org.jspecify.annotations.NullMarked;
