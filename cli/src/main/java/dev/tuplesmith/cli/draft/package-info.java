/** Drafts schemas, as Java source, from a survey. */
@NullMarked
package dev.tuplesmith.cli.draft;

import org.jspecify.annotations.NullMarked;
