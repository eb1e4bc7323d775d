package dev.tuplesmith.topology;

import dev.tuplesmith.internal.component.dispatch.Declarations;
import dev.tuplesmith.internal.component.dispatch.SpoutOutput;
import java.util.Map;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.IRichSpout;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.jspecify.annotations.Nullable;

/**
 * A spout that emits through outlets, and gets its message ids back with their type.
 *
 * @param <I> the type of its message ids, or {@code Void} if it has none
 */
public abstract class TypedSpout<I> implements IRichSpout {
  private static final long serialVersionUID = 1;

  private final SpoutOutput output = new SpoutOutput();
  private transient @Nullable SpoutDefinition<I> opened;

  /** Creates the spout. */
  protected TypedSpout() {}

  /**
   * Names this spout's outlets and hooks. It runs at submission too, and anew for each task, so it
   * must open no resources: do that in {@link SpoutDefinition#onOpen}. Hooks are never serialized,
   * so a task's state can live in local variables here.
   */
  protected abstract void define(SpoutDefinition<I> spout);

  private SpoutDefinition<I> newDefinition() {
    SpoutDefinition<I> definition = new SpoutDefinition<>(output);
    define(definition);
    definition.declarations().close();
    return definition;
  }

  private Declarations declarations() {
    return (opened == null ? newDefinition() : opened).declarations();
  }

  private SpoutDefinition<I> running() {
    if (opened == null) {
      throw new IllegalStateException(getClass().getName() + " has not been opened");
    }
    return opened;
  }

  @Override
  public final void declareOutputFields(OutputFieldsDeclarer declarer) {
    declarations().declareStreams(declarer);
  }

  @Override
  public final Map<String, Object> getComponentConfiguration() {
    return declarations().configuration();
  }

  @Override
  public final void open(
      Map<String, Object> conf, TopologyContext context, SpoutOutputCollector collector) {
    opened = newDefinition();
    output.connect(collector);
    opened.declarations().start(conf, context);
  }

  @Override
  public final void nextTuple() {
    running().next();
  }

  @Override
  public final void ack(Object messageId) {
    running().acked(own(messageId));
  }

  @Override
  public final void fail(Object messageId) {
    running().failed(own(messageId));
  }

  @SuppressWarnings("unchecked") // Storm hands back only the ids that this task emitted.
  private I own(Object messageId) {
    return (I) messageId;
  }

  @Override
  public final void activate() {
    running().activated();
  }

  @Override
  public final void deactivate() {
    running().deactivated();
  }

  @Override
  public final void close() {
    if (opened != null) {
      opened.declarations().stop();
    }
  }
}
