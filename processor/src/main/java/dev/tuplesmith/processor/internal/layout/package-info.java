/** What the model holds of a class that the runtime takes apart. */
@NullMarked
package dev.tuplesmith.processor.internal.layout;

import org.jspecify.annotations.NullMarked;
