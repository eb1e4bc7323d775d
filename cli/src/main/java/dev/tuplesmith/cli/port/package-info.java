/**
 * Ports a topology's source to typed tuples. The command line and the Maven plugin both call it.
 */
@NullMarked
package dev.tuplesmith.cli.port;

import org.jspecify.annotations.NullMarked;
