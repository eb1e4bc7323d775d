/** What both samples use: options, a spout of lines, results and an embedded cluster. */
@NullMarked
package dev.tuplesmith.samples.common;

import org.jspecify.annotations.NullMarked;
