package dev.tuplesmith.stateful;

import dev.tuplesmith.Schema;
import dev.tuplesmith.internal.component.window.WindowPlan;
import dev.tuplesmith.topology.Flow;

/**
 * A windowed bolt that reads its window as values of a schema, and emits through outlets.
 *
 * <pre>{@code
 * protected void define(WindowDefinition<Sale> bolt) {
 *   Outlet<Total> totals = bolt.outlet(TotalTuple.SCHEMA.stream());
 *   bolt.tumbling(Duration.ofSeconds(10));
 *   bolt.eventTime(SaleTuple.Keys.TIME);
 *   bolt.onWindow(sales -> totals.emit(new Total(sales.get().size())));
 * }
 * }</pre>
 *
 * @param <I> the type of the window's values
 */
public abstract class TypedWindowedBolt<I> extends WindowedBase<I> implements Flow.WindowOf<I> {
  private static final long serialVersionUID = 1;

  /** Reads every input as this schema. */
  protected TypedWindowedBolt(Schema<I> input) {
    super(input, /* isPersistent= */ false);
  }

  /** Names the window, the outlets and the handler. It runs at submission, and for each task. */
  protected abstract void define(WindowDefinition<I> bolt);

  @Override
  final void defineAll(WindowPlan<I> plan) {
    define(new WindowDefinition<>(plan));
  }
}
