/** What the marks for secrets and for defaults mean on a record or a class. */
@NullMarked
package dev.tuplesmith.processor.internal.marks;

import org.jspecify.annotations.NullMarked;
