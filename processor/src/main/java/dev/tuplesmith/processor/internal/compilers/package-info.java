/** All that leans on one compiler or build tool. Each part names the test that pins it. */
@NullMarked
package dev.tuplesmith.processor.internal.compilers;

import org.jspecify.annotations.NullMarked;
