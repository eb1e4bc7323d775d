package dev.tuplesmith.stateful;

import dev.tuplesmith.Schema;
import dev.tuplesmith.internal.component.window.WindowPlan;
import dev.tuplesmith.topology.Flow;
import org.apache.storm.state.KeyValueState;

/**
 * A {@link TypedWindowedBolt} whose window Storm keeps in its state, so that the window survives a
 * restart and can be larger than memory. Read it with {@code getIter}. As in Storm, its emits are
 * not anchored, and it is not told which values are new or expired.
 *
 * @param <I> the type of the window's values
 */
public abstract class TypedPersistentWindowedBolt<I> extends WindowedBase<I>
    implements Flow.StatefulOf<I> {
  private static final long serialVersionUID = 1;

  /** Reads every input as this schema. */
  protected TypedPersistentWindowedBolt(Schema<I> input) {
    super(input, /* isPersistent= */ true);
  }

  /** As {@link TypedWindowedBolt#define}. The bolt may keep state of its own, beside the window. */
  protected abstract void define(WindowDefinition<I> bolt, StateDefinition state);

  @Override
  final void defineAll(WindowPlan<I> plan) {
    define(new WindowDefinition<>(plan), new StateDefinition(plan.state));
  }

  @Override
  public final void initState(KeyValueState<Object, Object> store) {
    task.atCheckpoint(window -> window.initState(store));
  }

  @Override
  public final void prePrepare(long transaction) {
    task.atCheckpoint(window -> window.prePrepare(transaction));
  }

  @Override
  public final void preCommit(long transaction) {
    task.atCheckpoint(window -> window.preCommit(transaction));
  }

  @Override
  public final void preRollback() {
    task.atCheckpoint(window -> window.preRollback());
  }
}
