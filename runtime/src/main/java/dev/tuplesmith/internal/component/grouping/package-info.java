/** How a grouping key is hashed. */
@NullMarked
package dev.tuplesmith.internal.component.grouping;

import org.jspecify.annotations.NullMarked;
