/** The visitor through which code treats each kind of field type. */
@NullMarked
package dev.tuplesmith.processor.internal.kinds;

import org.jspecify.annotations.NullMarked;
