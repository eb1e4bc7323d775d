package dev.tuplesmith.topology;

import dev.tuplesmith.Schema;
import dev.tuplesmith.SchemaMismatchException;
import dev.tuplesmith.TypedStream;
import dev.tuplesmith.internal.component.dispatch.BoltPlan;
import dev.tuplesmith.internal.component.dispatch.Declarations;
import dev.tuplesmith.internal.component.dispatch.Destination;
import dev.tuplesmith.internal.component.dispatch.Handling;
import dev.tuplesmith.internal.component.dispatch.TaskOutput;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.apache.storm.Config;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link TypedBolt} reads and emits, and its hooks. Hooks add up, so a subclass cannot drop
 * its parent's. All but {@link #collector} can be called only while {@code define} runs.
 */
public final class BoltDefinition implements Serializable {
  private static final long serialVersionUID = 1;

  // A bolt may keep its definition in a field, but what it defined is never serialized.
  private final TaskOutput output;
  private final transient Declarations declarations = new Declarations();
  private final transient List<Handler<?>> handlers = new ArrayList<>();
  private final transient List<Runnable> tickHooks = new ArrayList<>();
  private final transient List<BiConsumer<Tuple, SchemaMismatchException>> mismatchHooks =
      new ArrayList<>();
  private final transient List<Checked.ErrorHook<Object>> errorHooks = new ArrayList<>();
  private transient @Nullable Integer tickSeconds;

  BoltDefinition(TaskOutput output) {
    this.output = output;
  }

  /**
   * Declares a stream, and gives the means to emit on it.
   *
   * @throws IllegalArgumentException if another stream has its id
   */
  public <T> Outlet<T> outlet(TypedStream<T> stream) {
    open().addStream(stream);
    return new BoltOutlet<>(new Destination<>(stream), output);
  }

  /**
   * Handles each input that has the schema's required fields. The tuple is acked when the handler
   * returns, and failed if it throws Storm's {@code FailedException}.
   */
  public <T> Handler<T> on(Schema<T> schema, Checked.Consumer<? super T> handler) {
    Objects.requireNonNull(handler);
    return add(new Handler<>(open(), schema, (value, tuple) -> handler.accept(value), false));
  }

  /** As {@link #on(Schema, Checked.Consumer)}, for a handler that takes the tuple too. */
  public <T> Handler<T> on(Schema<T> schema, Checked.BiConsumer<? super T, Tuple> handler) {
    return add(new Handler<>(open(), schema, handler, false));
  }

  /**
   * As {@link #on(Schema, Checked.BiConsumer)}, but nothing is anchored or acked by itself. The
   * handler may hold the tuple, emit with {@link Outlet#emitAnchored}, and ack or fail it through
   * the {@link #collector}, later and from any thread. If it throws {@code FailedException}, the
   * tuple fails.
   */
  public <T> Handler<T> onManual(Schema<T> schema, Checked.BiConsumer<? super T, Tuple> handler) {
    return add(new Handler<>(open(), schema, handler, true));
  }

  /**
   * Asks Storm for ticks at this rate, and runs the hook on each.
   *
   * @throws IllegalArgumentException if the period is not a positive, whole number of seconds, or
   *     another hook asked for another: Storm gives a bolt one rate
   */
  public void onTick(Duration period, Checked.Runnable hook) {
    long seconds = period.toSeconds();
    if (seconds < 1 || seconds > Integer.MAX_VALUE || period.toNanosPart() != 0) {
      throw new IllegalArgumentException(
          "Storm ticks every 1 to 2147483647 whole seconds, not every " + period);
    }
    if (tickSeconds != null && tickSeconds != seconds) {
      throw new IllegalArgumentException(
          "A bolt has one tick rate, but this one asks for %d s and for %d s"
              .formatted(tickSeconds, seconds));
    }
    onTick(hook);
    tickSeconds = (int) seconds;
  }

  /** Runs the hook on each tick, at a rate set elsewhere. Without a hook, ticks are ignored. */
  public void onTick(Checked.Runnable hook) {
    open();
    tickHooks.add(Objects.requireNonNull(hook));
  }

  /**
   * Takes the tuples that do not fit their handler's schema, which are otherwise reported to Storm
   * and failed. The hook may emit. The tuple is acked when it returns, and failed if it throws
   * {@code FailedException}.
   */
  public void onMismatch(Checked.BiConsumer<Tuple, SchemaMismatchException> hook) {
    open();
    mismatchHooks.add(Objects.requireNonNull(hook));
  }

  /**
   * Takes what an automatic handler throws, checked or not, with the value and its tuple. The hook
   * may emit, as to a dead-letter stream, and the tuple is acked when it returns. What the hook
   * throws is treated as if the handler had. A {@code FailedException} or an interrupt passes it
   * by.
   */
  public void onError(Checked.ErrorHook<Object> hook) {
    open();
    errorHooks.add(Objects.requireNonNull(hook));
  }

  /** Runs the hook when the task starts, with the topology's configuration and its context. */
  public void onPrepare(Checked.BiConsumer<Map<String, Object>, TopologyContext> hook) {
    open().addStarter(hook);
  }

  /** Runs the hook when Storm cleans the task up. The latest hook runs first. */
  public void onCleanup(Checked.Runnable hook) {
    open().addStopper(hook);
  }

  /** Lets the hook fill in this component's own configuration, at submission. */
  public void configure(Consumer<Config> hook) {
    open().addConfigurer(hook);
  }

  /**
   * The task's collector, to ack or fail a held tuple, reset its timeout or report an error. Unlike
   * Storm's own, it is safe on any thread.
   *
   * @throws IllegalStateException if the bolt has not been prepared
   */
  public OutputCollector collector() {
    return output.collector();
  }

  private Declarations open() {
    return Declarations.requireOpen(declarations);
  }

  private <T> Handler<T> add(Handler<T> handler) {
    handlers.add(handler);
    return handler;
  }

  BoltPlan close() {
    declarations.close();
    List<Handling<?>> handlings =
        handlers.stream().<Handling<?>>map(handler -> handler.handling(errorHooks)).toList();
    return new BoltPlan(declarations, handlings, tickHooks, tickSeconds, mismatchHooks);
  }
}
