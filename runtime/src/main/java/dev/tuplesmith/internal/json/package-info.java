/** The JSON form of each type. */
@NullMarked
package dev.tuplesmith.internal.json;

import org.jspecify.annotations.NullMarked;
