/** JSON as maps, lists and scalars, and the one error for JSON that does not fit. */
@NullMarked
package dev.tuplesmith.internal.json.tree;

import org.jspecify.annotations.NullMarked;
