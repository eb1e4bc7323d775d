/** Edits the text of the source, and keeps all of it that a site does not need changed. */
@NullMarked
package dev.tuplesmith.cli.port.rewrite;

import org.jspecify.annotations.NullMarked;
