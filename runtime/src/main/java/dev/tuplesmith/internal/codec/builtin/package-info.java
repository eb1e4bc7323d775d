/** Types that travel as another type: through a user's adapter, or a built-in one. */
@NullMarked
package dev.tuplesmith.internal.codec.builtin;

import org.jspecify.annotations.NullMarked;
