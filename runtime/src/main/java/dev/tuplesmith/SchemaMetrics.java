package dev.tuplesmith;

import dev.tuplesmith.internal.storm.TaskCounters;
import org.apache.storm.task.TopologyContext;

/**
 * Counts in Storm's metrics how often {@link Schema#from} was given a tuple that does not fit, or
 * one that another version of its schema wrote. The counters are named {@code
 * tuplesmith-mismatch-count-COMPONENT:STREAM} and {@code
 * tuplesmith-migrated-count-COMPONENT:STREAM}, after the tuple's source.
 */
public final class SchemaMetrics {
  private SchemaMetrics() {}

  /**
   * Call this in the {@code prepare} of a plain bolt; a typed bolt does so by itself. It covers the
   * calling thread, and the threads that this one starts later.
   */
  public static void register(TopologyContext context) {
    TaskCounters.use(context);
  }
}
