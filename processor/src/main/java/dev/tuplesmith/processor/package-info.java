/** The annotation processor. Nothing in or under this package is API. */
@NullMarked
package dev.tuplesmith.processor;

import org.jspecify.annotations.NullMarked;
