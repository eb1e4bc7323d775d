package dev.tuplesmith.topology;

import dev.tuplesmith.internal.component.dispatch.Destination;
import dev.tuplesmith.internal.component.dispatch.Emitter;
import dev.tuplesmith.internal.component.dispatch.TaskOutput;
import java.util.List;

/** The outlet of a {@link TypedBolt}. */
final class BoltOutlet<T> extends Emitter<T> implements Outlet<T> {
  private static final long serialVersionUID = 1;

  BoltOutlet(Destination<T> destination, TaskOutput output) {
    super(destination, output);
  }

  /** Storm refuses only these forms in a stateful topology, where a lost tuple would go unseen. */
  @Override
  public void emitUnanchored(T value) {
    List<Object> values = destination.values(value);
    if (destination.isDirect()) {
      output.collector().emitDirect(destination.task(), destination.id(), values);
    } else {
      output.collector().emit(destination.id(), values);
    }
  }

  @Override
  public Outlet<T> toTask(int taskId) {
    return new BoltOutlet<>(destination.toTask(taskId), output);
  }
}
