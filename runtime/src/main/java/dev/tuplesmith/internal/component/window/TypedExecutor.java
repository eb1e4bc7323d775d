package dev.tuplesmith.internal.component.window;

import dev.tuplesmith.internal.storm.OwnTiming;
import dev.tuplesmith.internal.storm.WindowTimers.Timers;
import org.apache.storm.state.KeyValueState;
import org.apache.storm.topology.PersistentWindowedBoltExecutor;
import org.apache.storm.topology.WindowedBoltExecutor;

/** Storm's executor of a typed window. It leaves event time to the task. */
public sealed interface TypedExecutor extends OwnTiming {
  WindowTask<?> task();

  @Override
  default void skipPauses() {
    task().skipPauses();
  }

  @Override
  default boolean moveTo(Timers timers) {
    return task().moveTo(timers);
  }

  @Override
  default boolean advanceWatermark() {
    return task().advanceWatermark();
  }

  /** For a window in memory. */
  final class InMemory extends WindowedBoltExecutor implements TypedExecutor {
    private static final long serialVersionUID = 1;
    private final WindowTask<?> task;

    InMemory(WindowTask<?> task) {
      super(task);
      this.task = task;
    }

    @Override
    public WindowTask<?> task() {
      return task;
    }

    @Override
    protected void start() {
      if (!task.takesOverTime()) {
        super.start();
      }
    }
  }

  /** For a window in Storm's state. */
  final class Persistent extends PersistentWindowedBoltExecutor<KeyValueState<Object, Object>>
      implements TypedExecutor {
    private static final long serialVersionUID = 1;
    private final WindowTask<?> task;

    Persistent(WindowTask<?> task) {
      super(task);
      this.task = task;
    }

    @Override
    public WindowTask<?> task() {
      return task;
    }

    @Override
    protected void start() {
      if (!task.takesOverTime()) {
        super.start();
      }
    }
  }
}
