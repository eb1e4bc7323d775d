/** What batching needs of whatever runs a task, and how a worker of Storm gives it. */
@NullMarked
package dev.tuplesmith.internal.storm.host;

import org.jspecify.annotations.NullMarked;
