/** Finds out what the streams of a running topology really carry. */
@NullMarked
package dev.tuplesmith.survey;

import org.jspecify.annotations.NullMarked;
