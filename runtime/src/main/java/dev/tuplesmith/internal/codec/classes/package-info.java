/** Takes a user's class apart by its fields, and puts it together again. */
@NullMarked
package dev.tuplesmith.internal.codec.classes;

import org.jspecify.annotations.NullMarked;
