/** The goals of the Maven plugin, which hand a module's settings to code that needs no Maven. */
@NullMarked
package dev.tuplesmith.maven;

import org.jspecify.annotations.NullMarked;
