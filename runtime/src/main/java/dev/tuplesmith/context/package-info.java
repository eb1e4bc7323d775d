/**
 * Storm's context, tuple and message id, for use outside a worker: in tests, in the topology check,
 * and to decode stored tuples. Each extends Storm's class of the same name.
 */
@NullMarked
package dev.tuplesmith.context;

import org.jspecify.annotations.NullMarked;
