package dev.tuplesmith.stateful;

import dev.tuplesmith.internal.component.state.TaskState;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.TypedBolt;
import java.util.Map;
import java.util.Objects;
import org.apache.storm.state.KeyValueState;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.IStatefulBolt;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * A {@link TypedBolt} with typed key-value state, which Storm checkpoints. An input is acked once
 * the state that it changed has been committed.
 *
 * <pre>{@code
 * protected void define(BoltDefinition bolt, StateDefinition state) {
 *   KeyValueState<String, Long> totals = state.keyValue(String.class, Long.class);
 *   bolt.on(WordTuple.SCHEMA, in -> totals.put(in.word(), totals.get(in.word(), 0L) + 1));
 * }
 * }</pre>
 *
 * <p>To wire it with {@code to}, let it implement {@link dev.tuplesmith.topology.Flow.StatefulOf}.
 */
public abstract class TypedStatefulBolt implements IStatefulBolt<KeyValueState<Object, Object>> {
  private static final long serialVersionUID = 1;

  private final Handlers handlers = new Handlers();

  /** Creates the bolt. */
  protected TypedStatefulBolt() {}

  /** As in a {@link TypedBolt}. The state can be used in handlers, and in its own hooks. */
  protected abstract void define(BoltDefinition bolt, StateDefinition state);

  private final class Handlers extends TypedBolt {
    private static final long serialVersionUID = 1;

    /** That of the definition which the task runs. */
    private transient @Nullable TaskState state;

    @Override
    protected void define(BoltDefinition bolt) {
      TaskState own = new TaskState();
      bolt.onPrepare(
          (conf, context) -> {
            own.prepare(conf, context);
            state = own;
          });
      TypedStatefulBolt.this.define(bolt, new StateDefinition(own));
      own.close();
    }
  }

  private TaskState state() {
    return Objects.requireNonNull(handlers.state, "The bolt has not been prepared");
  }

  @Override
  public final void declareOutputFields(OutputFieldsDeclarer declarer) {
    handlers.declareOutputFields(declarer);
  }

  @Override
  public final Map<String, Object> getComponentConfiguration() {
    return handlers.getComponentConfiguration();
  }

  @Override
  public final void prepare(
      Map<String, Object> conf, TopologyContext context, OutputCollector collector) {
    handlers.prepare(conf, context, collector);
  }

  @Override
  public final void execute(Tuple input) {
    handlers.execute(input);
  }

  @Override
  public final void cleanup() {
    handlers.cleanup();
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
