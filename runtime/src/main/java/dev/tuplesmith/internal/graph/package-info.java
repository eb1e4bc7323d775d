/** What the check has found, and where. */
@NullMarked
package dev.tuplesmith.internal.graph;

import org.jspecify.annotations.NullMarked;
