/** The command line, with one class for each command. Nothing here is an API. */
@NullMarked
package dev.tuplesmith.cli;

import org.jspecify.annotations.NullMarked;
