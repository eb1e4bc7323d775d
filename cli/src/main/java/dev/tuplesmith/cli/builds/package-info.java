/** The schemas in a user's jars and folders, which are read as data. */
@NullMarked
package dev.tuplesmith.cli.builds;

import org.jspecify.annotations.NullMarked;
