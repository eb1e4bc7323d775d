/** The codecs of scalars, enums, snapshots, arrays, sealed types and adapted types. */
@NullMarked
package dev.tuplesmith.internal.codec.builtin;

import org.jspecify.annotations.NullMarked;
