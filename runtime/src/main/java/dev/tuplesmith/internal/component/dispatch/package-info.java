/** Runs what a typed bolt or spout has defined. */
@NullMarked
package dev.tuplesmith.internal.component.dispatch;

import org.jspecify.annotations.NullMarked;
