/** Ad analytics in the shape of the Yahoo streaming benchmark: views by campaign and window. */
@NullMarked
package dev.tuplesmith.samples.ads;

import org.jspecify.annotations.NullMarked;
