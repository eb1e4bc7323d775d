/** What a declared type alone tells of its values. */
@NullMarked
package dev.tuplesmith.internal.check.types;

import org.jspecify.annotations.NullMarked;
