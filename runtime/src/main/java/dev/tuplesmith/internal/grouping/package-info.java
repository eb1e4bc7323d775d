/** How a grouping key is hashed. */
@NullMarked
package dev.tuplesmith.internal.grouping;

import org.jspecify.annotations.NullMarked;
