package dev.tuplesmith.stateful;

import dev.tuplesmith.internal.component.dispatch.Destination;
import dev.tuplesmith.internal.component.dispatch.Emitter;
import dev.tuplesmith.internal.component.dispatch.TaskOutput;
import dev.tuplesmith.topology.Outlet;
import java.util.List;

/** The outlet of a typed windowed bolt. */
final class WindowOutlet<T> extends Emitter<T> implements Outlet<T> {
  private static final long serialVersionUID = 1;

  WindowOutlet(Destination<T> destination, TaskOutput output) {
    super(destination, output);
  }

  /** In a window, Storm's form that names no anchor would anchor to the window. */
  @Override
  public void emitUnanchored(T value) {
    emitAnchored(List.of(), value);
  }

  @Override
  public Outlet<T> toTask(int taskId) {
    return new WindowOutlet<>(destination.toTask(taskId), output);
  }
}
