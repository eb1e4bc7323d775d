/**
 * Ports a topology's source to typed tuples. Any build tool can call it, as the command line does.
 */
@NullMarked
package dev.tuplesmith.cli.port;

import org.jspecify.annotations.NullMarked;
