/** Writes source and descriptors from the model. */
@NullMarked
package dev.tuplesmith.processor.generate;

import org.jspecify.annotations.NullMarked;
