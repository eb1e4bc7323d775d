/** The rules of the topology check, one class for each subject. */
@NullMarked
package dev.tuplesmith.internal.check;

import org.jspecify.annotations.NullMarked;
