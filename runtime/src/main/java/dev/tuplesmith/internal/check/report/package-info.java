/** What the check has found, and where. */
@NullMarked
package dev.tuplesmith.internal.check.report;

import org.jspecify.annotations.NullMarked;
