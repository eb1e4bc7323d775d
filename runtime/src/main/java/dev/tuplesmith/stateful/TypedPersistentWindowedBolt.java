package dev.tuplesmith.stateful;

import dev.tuplesmith.Schema;
import dev.tuplesmith.internal.component.state.TaskState;
import dev.tuplesmith.topology.Flow;
import java.util.Objects;
import org.apache.storm.state.KeyValueState;
import org.jspecify.annotations.Nullable;

/**
 * A {@link TypedWindowedBolt} whose window Storm keeps in its state, so that the window survives a
 * restart and can be larger than memory. Read it with {@code getIter}. As in Storm, its emits are
 * not anchored, and it is not told which values are new or expired.
 *
 * @param <I> the type of the window's values
 */
public abstract class TypedPersistentWindowedBolt<I> extends WindowedBase<I>
    implements Flow.PersistentWindowOf<I> {
  private static final long serialVersionUID = 1;

  /** That of the definition which the task runs. */
  private transient @Nullable TaskState state;

  /** Reads every input as this schema. */
  protected TypedPersistentWindowedBolt(Schema<I> input) {
    super(input);
  }

  /** As {@link TypedWindowedBolt#define}. The bolt may keep state of its own, beside the window. */
  protected abstract void define(WindowDefinition<I> bolt, StateDefinition state);

  @Override
  final void defineAll(WindowDefinition<I> window) {
    TaskState own = new TaskState();
    window.onPrepare((conf, context) -> state = own);
    define(window, new StateDefinition(own));
    own.close();
  }

  private TaskState state() {
    return Objects.requireNonNull(state, "The bolt has not been prepared");
  }

  @Override
  public final boolean isPersistent() {
    return true;
  }

  @Override
  public final void initState(KeyValueState<Object, Object> store) {
    state().open(store);
  }

  @Override
  public final void prePrepare(long transaction) {
    state().beforePrepare(transaction);
  }

  @Override
  public final void preCommit(long transaction) {
    state().beforeCommit(transaction);
  }

  @Override
  public final void preRollback() {
    state().beforeRollback();
  }
}
