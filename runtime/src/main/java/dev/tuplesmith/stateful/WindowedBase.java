package dev.tuplesmith.stateful;

import dev.tuplesmith.Schema;
import dev.tuplesmith.internal.component.window.WindowPlan;
import dev.tuplesmith.internal.component.window.WindowTask;
import java.util.Map;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.IComponent;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.tuple.Tuple;

/**
 * What the two kinds of typed windowed bolt share. Each holds Storm's executor of windows itself,
 * since the one that {@code TopologyBuilder} would add cannot tell one source task from another.
 *
 * @param <I> the type of the window's values
 */
abstract class WindowedBase<I> implements IComponent {
  private static final long serialVersionUID = 1;

  final WindowTask<I> task;

  WindowedBase(Schema<I> input, boolean isPersistent) {
    task =
        new WindowTask<>(getClass(), input, isPersistent) {
          private static final long serialVersionUID = 1;

          @Override
          protected void define(WindowPlan<I> plan) {
            defineAll(plan);
          }
        };
  }

  abstract void defineAll(WindowPlan<I> plan);

  @Override
  public final void declareOutputFields(OutputFieldsDeclarer declarer) {
    task.executor().declareOutputFields(declarer);
  }

  @Override
  public final Map<String, Object> getComponentConfiguration() {
    return task.getComponentConfiguration();
  }

  /** Starts the task, as Storm does. */
  public final void prepare(
      Map<String, Object> conf, TopologyContext context, OutputCollector collector) {
    task.open(conf, context, collector);
  }

  /** Adds a tuple to the window, as Storm does. */
  public final void execute(Tuple input) {
    task.receive(input);
  }

  /** Stops the task, as Storm does. */
  public final void cleanup() {
    task.close();
  }
}
