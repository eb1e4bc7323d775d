/** A crawler of local files that uses no schema, for the manual to move over. */
@NullMarked
package dev.tuplesmith.samples.crawler;

import org.jspecify.annotations.NullMarked;
