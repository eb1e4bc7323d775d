package dev.tuplesmith.topology;

import dev.tuplesmith.SchemaMetrics;
import dev.tuplesmith.internal.component.dispatch.BoltPlan;
import dev.tuplesmith.internal.component.dispatch.Dispatcher;
import dev.tuplesmith.internal.component.dispatch.TaskOutput;
import java.util.Map;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.IRichBolt;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * A bolt that handles values of schemas and emits through outlets, so that it cannot emit on a
 * stream that it has not declared. Anchoring and acking are automatic, as in Storm's basic bolts.
 *
 * <pre>{@code
 * protected void define(BoltDefinition bolt) {
 *   Outlet<WordCount> counts = bolt.outlet(WordCountTuple.SCHEMA.stream());
 *   bolt.on(WordTuple.SCHEMA, in -> counts.emit(WordCountTuple.of(in.word(), 1)));
 * }
 * }</pre>
 */
public abstract class TypedBolt implements IRichBolt {
  private static final long serialVersionUID = 1;

  private final TaskOutput output = new TaskOutput();
  private transient @Nullable Dispatcher dispatcher;

  /** Creates the bolt. */
  protected TypedBolt() {}

  /**
   * Names this bolt's outlets, handlers and hooks. It runs at submission too, and anew for each
   * task, so it must open no resources: do that in {@link BoltDefinition#onPrepare}. Handlers are
   * never serialized, so a task's state can live in local variables here.
   */
  protected abstract void define(BoltDefinition bolt);

  /** Until the bolt is prepared, its settings may still change, so nothing is kept. */
  private BoltPlan plan() {
    return dispatcher == null ? newPlan() : dispatcher.plan();
  }

  private BoltPlan newPlan() {
    BoltDefinition definition = new BoltDefinition(output);
    define(definition);
    return definition.close();
  }

  @Override
  public final void declareOutputFields(OutputFieldsDeclarer declarer) {
    plan().declare(declarer);
  }

  @Override
  public final Map<String, Object> getComponentConfiguration() {
    return plan().configuration();
  }

  /**
   * Settles the handler of each input, then runs the prepare hooks.
   *
   * @throws IllegalStateException if an input has no handler, or two that fit equally
   */
  @Override
  public final void prepare(
      Map<String, Object> conf, TopologyContext context, OutputCollector collector) {
    SchemaMetrics.register(context);
    BoltPlan plan = newPlan();
    dispatcher = new Dispatcher(plan, context, output);
    output.connect(collector, conf);
    plan.declarations().start(conf, context);
  }

  @Override
  public final void execute(Tuple input) {
    if (dispatcher == null) {
      throw new IllegalStateException(getClass().getName() + " has not been prepared");
    }
    dispatcher.execute(input);
  }

  @Override
  public final void cleanup() {
    if (dispatcher != null) {
      dispatcher.plan().declarations().stop();
    }
  }
}
