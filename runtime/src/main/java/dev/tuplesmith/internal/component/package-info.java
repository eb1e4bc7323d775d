/** What a component says that it emits and reads, and which reader gets each input. */
@NullMarked
package dev.tuplesmith.internal.component;

import org.jspecify.annotations.NullMarked;
