/** Says whether one build reads what another stored. */
@NullMarked
package dev.tuplesmith.cli.diff;

import org.jspecify.annotations.NullMarked;
