/** A topology as the check sees it: components, subscriptions and groupings. */
@NullMarked
package dev.tuplesmith.internal.check.wiring;

import org.jspecify.annotations.NullMarked;
