/** What the processor knows of the JDK's classes, and of those that other tools generate. */
@NullMarked
package dev.tuplesmith.processor.internal.libraries;

import org.jspecify.annotations.NullMarked;
