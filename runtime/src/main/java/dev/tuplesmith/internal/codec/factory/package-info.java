/** Makes the codec of each type for generated code. */
@NullMarked
package dev.tuplesmith.internal.codec.factory;

import org.jspecify.annotations.NullMarked;
