/** Works out a schema for each stream, from the source's static types and from the survey. */
@NullMarked
package dev.tuplesmith.cli.port.schemas;

import org.jspecify.annotations.NullMarked;
