/** One model of types that needs no class loaded, its descriptors, and the rules of evolution. */
@NullMarked
package dev.tuplesmith.internal.type;

import org.jspecify.annotations.NullMarked;
