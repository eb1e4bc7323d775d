/** Standard input and output, and how a command fails. */
@NullMarked
package dev.tuplesmith.cli.io;

import org.jspecify.annotations.NullMarked;
