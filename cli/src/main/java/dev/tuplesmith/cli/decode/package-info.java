/** Turns stored bytes into JSON, by descriptors alone. */
@NullMarked
package dev.tuplesmith.cli.decode;

import org.jspecify.annotations.NullMarked;
