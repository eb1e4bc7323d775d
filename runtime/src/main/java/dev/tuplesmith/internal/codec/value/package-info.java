/** What a value must meet to be sent, and how a misfit is described. */
@NullMarked
package dev.tuplesmith.internal.codec.value;

import org.jspecify.annotations.NullMarked;
