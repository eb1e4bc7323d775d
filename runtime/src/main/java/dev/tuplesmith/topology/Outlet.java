package dev.tuplesmith.topology;

import dev.tuplesmith.TypedStream;
import dev.tuplesmith.internal.component.dispatch.TaskOutput;
import java.io.Serializable;
import java.util.Collection;
import java.util.List;
import org.apache.storm.tuple.Tuple;

/**
 * A stream that a {@link TypedBolt} has declared, and emits on.
 *
 * @param <T> the schema's type
 */
public final class Outlet<T> implements Serializable {
  private static final long serialVersionUID = 1;

  private final Destination<T> destination;

  @SuppressWarnings("serial") // Each kind of bolt has a subclass that is.
  private final TaskOutput output;

  Outlet(Destination<T> destination, TaskOutput output) {
    this.destination = destination;
    this.output = output;
  }

  /**
   * For the runtime's other kinds of bolt.
   *
   * @hidden
   */
  @SuppressWarnings("InvalidBlockTag") // Javadoc knows it.
  public static <T> Outlet<T> of(TypedStream<T> stream, TaskOutput output) {
    return new Outlet<>(new Destination<>(stream, null), output);
  }

  /**
   * Emits anchored to the input or the window that is being handled.
   *
   * @throws IllegalStateException unless this thread is in an automatic handler, a tick hook or a
   *     mismatch hook of the bolt
   */
  public void emit(T value) {
    Tuple input = output.currentInput();
    if (input != null) {
      emitAnchored(input, value);
    } else if (output.isInWindow()) {
      emitWithNoAnchorNamed(value);
    } else {
      throw new IllegalStateException(
          "emit on %s has no input to anchor to. In a manual handler, on another thread or outside a handler, use emitAnchored or emitUnanchored"
              .formatted(this));
    }
  }

  /** Emits anchored to a tuple that has not yet been acked, from any thread. */
  public void emitAnchored(Tuple anchor, T value) {
    emitAnchored(List.of(anchor), value);
  }

  /** Emits anchored to several tuples that have not yet been acked, from any thread. */
  public void emitAnchored(Collection<Tuple> anchors, T value) {
    List<Object> values = destination.values(value);
    if (destination.isDirect()) {
      output.collector().emitDirect(destination.task(), destination.id(), anchors, values);
    } else {
      output.collector().emit(destination.id(), anchors, values);
    }
  }

  /**
   * Emits a tuple whose failure replays nothing, from any thread. Storm refuses this in a topology
   * that has a stateful bolt.
   */
  public void emitUnanchored(T value) {
    if (output.servesAWindow()) {
      emitAnchored(List.of(), value);
    } else {
      emitWithNoAnchorNamed(value);
    }
  }

  private void emitWithNoAnchorNamed(T value) {
    List<Object> values = destination.values(value);
    if (destination.isDirect()) {
      output.collector().emitDirect(destination.task(), destination.id(), values);
    } else {
      output.collector().emit(destination.id(), values);
    }
  }

  /**
   * This direct stream's outlet to one task.
   *
   * @throws IllegalStateException if the stream is not direct
   */
  public Outlet<T> toTask(int taskId) {
    return new Outlet<>(destination.toTask(taskId), output);
  }

  /** The stream's id and schema. */
  @Override
  public String toString() {
    return destination.stream().toString();
  }
}
