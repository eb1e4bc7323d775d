/**
 * A user's source as javac sees it, and what can be shown of its expressions. It knows no Storm.
 */
@NullMarked
package dev.tuplesmith.cli.port.source;

import org.jspecify.annotations.NullMarked;
