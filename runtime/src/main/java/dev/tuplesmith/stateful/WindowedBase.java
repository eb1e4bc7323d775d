package dev.tuplesmith.stateful;

import dev.tuplesmith.Schema;
import dev.tuplesmith.SchemaMetrics;
import dev.tuplesmith.internal.component.dispatch.TaskOutput;
import dev.tuplesmith.internal.component.window.WindowDispatcher;
import dev.tuplesmith.internal.component.window.WindowPlan;
import java.util.Map;
import java.util.Objects;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.IStatefulWindowedBolt;
import org.apache.storm.topology.IWindowedBolt;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.windowing.TimestampExtractor;
import org.apache.storm.windowing.TupleWindow;
import org.jspecify.annotations.Nullable;

/**
 * What the two kinds of typed windowed bolt share.
 *
 * @param <I> the type of the window's values
 */
abstract class WindowedBase<I> implements IWindowedBolt {
  private static final long serialVersionUID = 1;

  private final Schema<I> input;
  private final TaskOutput output = new TaskOutput();
  private transient @Nullable WindowDispatcher<I> dispatcher;

  WindowedBase(Schema<I> input) {
    this.input = Objects.requireNonNull(input);
  }

  abstract void defineAll(WindowDefinition<I> window);

  private WindowPlan<I> plan() {
    return dispatcher == null ? newPlan() : dispatcher.plan();
  }

  private WindowPlan<I> newPlan() {
    WindowPlan<I> plan = new WindowPlan<>(input);
    defineAll(new WindowDefinition<>(output, plan));
    plan.close(getClass());
    return plan;
  }

  @Override
  public final void declareOutputFields(OutputFieldsDeclarer declarer) {
    plan().declare(declarer);
  }

  @Override
  public final Map<String, Object> getComponentConfiguration() {
    return plan().configuration();
  }

  @Override
  public final @Nullable TimestampExtractor getTimestampExtractor() {
    return plan().settings().getTimestampExtractor();
  }

  @Override
  public final void prepare(
      Map<String, Object> conf, TopologyContext context, OutputCollector collector) {
    SchemaMetrics.register(context);
    WindowPlan<I> plan = newPlan();
    dispatcher = new WindowDispatcher<>(plan, output, this instanceof IStatefulWindowedBolt);
    output.connect(collector, conf);
    plan.declarations().start(conf, context);
  }

  @Override
  public final void execute(TupleWindow window) {
    Objects.requireNonNull(dispatcher, "The bolt has not been prepared").execute(window);
  }

  @Override
  public final void cleanup() {
    if (dispatcher != null) {
      dispatcher.plan().declarations().stop();
    }
  }
}
