/** Everything that leans on Storm's insides. A test pins each class to the real Storm. */
@NullMarked
package dev.tuplesmith.internal.storm;

import org.jspecify.annotations.NullMarked;
