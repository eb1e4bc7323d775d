package dev.tuplesmith.internal.component.dispatch;

import java.io.Serializable;
import java.util.Collection;
import java.util.List;
import org.apache.storm.tuple.Tuple;

/** The work of a bolt's outlet. */
public abstract class Emitter<T> implements Serializable {
  private static final long serialVersionUID = 1;

  protected final Destination<T> destination;
  protected final TaskOutput output;

  protected Emitter(Destination<T> destination, TaskOutput output) {
    this.destination = destination;
    this.output = output;
  }

  public final void emit(T value) {
    Collection<Tuple> inputs = output.currentInputs();
    if (inputs == null) {
      throw new IllegalStateException(
          "emit on %s has no input to anchor to. In a manual handler, on another thread or outside a handler, use emitAnchored or emitUnanchored"
              .formatted(this));
    }
    emitAnchored(inputs, value);
  }

  public final void emitAnchored(Tuple anchor, T value) {
    emitAnchored(List.of(anchor), value);
  }

  public final void emitAnchored(Collection<Tuple> anchors, T value) {
    List<Object> values = destination.values(value);
    if (destination.isDirect()) {
      output.collector().emitDirect(destination.task(), destination.id(), anchors, values);
    } else {
      output.collector().emit(destination.id(), anchors, values);
    }
  }

  @Override
  public final String toString() {
    return destination.stream().toString();
  }
}
