package dev.tuplesmith.topology;

import dev.tuplesmith.TypedStream;
import dev.tuplesmith.internal.component.dispatch.Declarations;
import dev.tuplesmith.internal.component.dispatch.Destination;
import dev.tuplesmith.internal.component.dispatch.SpoutOutput;
import java.io.Serializable;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.storm.Config;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.TopologyContext;

/**
 * What a {@link TypedSpout} emits, and its hooks. Hooks add up, so a subclass cannot drop its
 * parent's. All but {@link #collector} can be called only while {@code define} runs.
 *
 * @param <I> the type of the spout's message ids
 */
public final class SpoutDefinition<I> implements Serializable {
  private static final long serialVersionUID = 1;

  // A spout may keep its definition in a field, but what it defined is never serialized.
  private final SpoutOutput output;
  private final transient Declarations declarations = new Declarations();
  private transient Runnable next = () -> {};
  private transient Runnable activated = () -> {};
  private transient Runnable deactivated = () -> {};
  private transient Consumer<I> acked = id -> {};
  private transient Consumer<I> failed = id -> {};

  SpoutDefinition(SpoutOutput output) {
    this.output = output;
  }

  /**
   * Declares a stream, and gives the means to emit on it.
   *
   * @throws IllegalArgumentException if another stream has its id
   */
  public <T> SpoutOutlet<T, I> outlet(TypedStream<T> stream) {
    open().addStream(stream);
    return new SpoutOutlet<>(new Destination<>(stream), output);
  }

  /** Runs the hook whenever Storm asks for the next tuple. It must not block. */
  public void onNext(Checked.Runnable hook) {
    next = both(next, hook);
  }

  /** Gives the hook the message id of each tuple that was fully processed. */
  public void onAck(Consumer<? super I> hook) {
    open();
    acked = acked.andThen(hook);
  }

  /** Gives the hook the message id of each tuple that failed or timed out. */
  public void onFail(Consumer<? super I> hook) {
    open();
    failed = failed.andThen(hook);
  }

  /** Runs the hook when the task starts, with the topology's configuration and its context. */
  public void onOpen(Checked.BiConsumer<Map<String, Object>, TopologyContext> hook) {
    open().addStarter(hook);
  }

  /** Runs the hook when Storm closes the task. The latest hook runs first. */
  public void onClose(Checked.Runnable hook) {
    open().addStopper(hook);
  }

  /** Runs the hook when the topology is activated. */
  public void onActivate(Runnable hook) {
    activated = both(activated, hook);
  }

  /** Runs the hook when the topology is deactivated. */
  public void onDeactivate(Runnable hook) {
    deactivated = both(deactivated, hook);
  }

  /** Lets the hook fill in this component's own configuration, at submission. */
  public void configure(Consumer<Config> hook) {
    open().addConfigurer(hook);
  }

  /**
   * Storm's collector, to report an error or count the pending tuples.
   *
   * @throws IllegalStateException if the spout has not been opened
   */
  public SpoutOutputCollector collector() {
    return output.collector();
  }

  private Declarations open() {
    return Declarations.requireOpen(declarations);
  }

  private Runnable both(Runnable earlier, Runnable hook) {
    open();
    Objects.requireNonNull(hook);
    return () -> {
      earlier.run();
      hook.run();
    };
  }

  Declarations declarations() {
    return declarations;
  }

  void next() {
    next.run();
  }

  void acked(I messageId) {
    acked.accept(messageId);
  }

  void failed(I messageId) {
    failed.accept(messageId);
  }

  void activated() {
    activated.run();
  }

  void deactivated() {
    deactivated.run();
  }
}
