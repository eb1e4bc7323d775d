package dev.tuplesmith.topology;

import java.io.Serializable;
import java.util.Collection;
import org.apache.storm.tuple.Tuple;

/**
 * A stream that a typed bolt has declared, and emits on. Later releases may add methods.
 *
 * @param <T> the schema's type
 */
public interface Outlet<T> extends Serializable {
  /**
   * Emits anchored to the input or the window that is being handled.
   *
   * @throws IllegalStateException unless this thread is in an automatic handler, or in a hook of
   *     the bolt for ticks, mismatches or errors
   */
  void emit(T value);

  /** Emits anchored to a tuple that has not yet been acked, from any thread. */
  void emitAnchored(Tuple anchor, T value);

  /** Emits anchored to several tuples that have not yet been acked, from any thread. */
  void emitAnchored(Collection<Tuple> anchors, T value);

  /**
   * Emits a tuple whose failure replays nothing, from any thread. Storm refuses this in a topology
   * that has a stateful bolt.
   */
  void emitUnanchored(T value);

  /**
   * This direct stream's outlet to one task.
   *
   * @throws IllegalStateException if the stream is not direct
   */
  Outlet<T> toTask(int taskId);
}
