/** The demo: counts the words of a text, with typed components and one plain bolt. */
@NullMarked
package dev.tuplesmith.samples.wordcount;

import org.jspecify.annotations.NullMarked;
