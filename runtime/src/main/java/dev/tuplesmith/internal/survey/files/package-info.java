/** A survey's files, and what they say. It needs no Storm, so the command line uses it too. */
@NullMarked
package dev.tuplesmith.internal.survey.files;

import org.jspecify.annotations.NullMarked;
