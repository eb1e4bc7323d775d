package dev.tuplesmith.topology;

import dev.tuplesmith.internal.component.dispatch.Destination;
import dev.tuplesmith.internal.component.dispatch.SpoutOutput;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A stream that a {@link TypedSpout} has declared, and emits on. As Storm requires, emit only from
 * the spout's own hooks.
 *
 * @param <T> the schema's type
 * @param <I> the type of the spout's message ids
 */
public final class SpoutOutlet<T, I> implements Serializable {
  private static final long serialVersionUID = 1;

  private final Destination<T> destination;
  private final SpoutOutput output;

  SpoutOutlet(Destination<T> destination, SpoutOutput output) {
    this.destination = destination;
    this.output = output;
  }

  /** Emits a tuple that Storm does not track. */
  public void emit(T value) {
    send(value, null);
  }

  /** Emits a tuple whose message id later goes to the spout's ack hooks or its fail hooks. */
  public void emit(T value, I messageId) {
    send(value, Objects.requireNonNull(messageId, "Storm would not track a null message id"));
  }

  private void send(T value, @Nullable I messageId) {
    List<Object> values = destination.values(value);
    if (destination.isDirect()) {
      output.collector().emitDirect(destination.task(), destination.id(), values, messageId);
    } else {
      output.collector().emit(destination.id(), values, messageId);
    }
  }

  /**
   * This direct stream's outlet to one task.
   *
   * @throws IllegalStateException if the stream is not direct
   */
  public SpoutOutlet<T, I> toTask(int taskId) {
    return new SpoutOutlet<>(destination.toTask(taskId), output);
  }

  /** The stream's id and schema. */
  @Override
  public String toString() {
    return destination.stream().toString();
  }
}
