package dev.tuplesmith.stateful;

import dev.tuplesmith.Key;
import dev.tuplesmith.TypedStream;
import dev.tuplesmith.internal.component.dispatch.Declarations;
import dev.tuplesmith.internal.component.dispatch.Destination;
import dev.tuplesmith.internal.component.window.WindowPlan;
import dev.tuplesmith.topology.Checked;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.Timestamps;
import java.time.Duration;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.storm.Config;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.base.BaseWindowedBolt;
import org.apache.storm.windowing.Window;

/**
 * The window of a {@link TypedWindowedBolt}, with what the bolt emits and its hooks. All of this
 * can be called only while {@code define} runs.
 *
 * @param <I> the type of the window's values
 */
public final class WindowDefinition<I> {
  private final WindowPlan<I> plan;

  WindowDefinition(WindowPlan<I> plan) {
    this.plan = plan;
  }

  /** Each window has this many values, and each value is in one window. */
  public void tumbling(int count) {
    settings().withTumblingWindow(WindowPlan.count(count));
  }

  /** Each window lasts this long, and each value is in one window. */
  public void tumbling(Duration length) {
    settings().withTumblingWindow(WindowPlan.time(length));
  }

  /** The last {@code length} values, after every {@code slide} new ones. */
  public void sliding(int length, int slide) {
    settings().withWindow(WindowPlan.count(length), WindowPlan.count(slide));
  }

  /** The last {@code length} values, at this interval. */
  public void sliding(int length, Duration slide) {
    settings().withWindow(WindowPlan.count(length), WindowPlan.time(slide));
  }

  /** The values of this much time, after every {@code slide} new ones. */
  public void sliding(Duration length, int slide) {
    settings().withWindow(WindowPlan.time(length), WindowPlan.count(slide));
  }

  /** The values of this much time, at this interval. */
  public void sliding(Duration length, Duration slide) {
    settings().withWindow(WindowPlan.time(length), WindowPlan.time(slide));
  }

  /** Goes by each value's own time, as {@link Timestamps#of} reads it, and not by the clock. */
  public void eventTime(Key<? super I> timestamp) {
    settings().withTimestampExtractor(Timestamps.of(timestamp));
  }

  /** As {@link #eventTime(Key)}, and waits for values that are out of order by up to the lag. */
  public void eventTime(Key<? super I> timestamp, Duration lag) {
    eventTime(timestamp);
    settings().withLag(WindowPlan.time(lag));
  }

  /**
   * Event time moves with the slowest task that feeds the window, but not with one that has sent
   * nothing for this long. The default is 10 seconds, or a third of the message timeout if less.
   */
  public void ignoreTasksSilentFor(Duration silence) {
    open();
    plan.setSilence(silence);
  }

  /** Emits each late tuple on this untyped stream, which cannot leave its worker. Prefer onLate. */
  public void lateTupleStream(String streamId) {
    settings().withLateTupleStream(streamId);
  }

  /**
   * Handles each window. Its values are read when they are asked for, and {@code getIter} works for
   * every window. A tuple that does not fit the schema is reported to Storm, and left out.
   *
   * <p>If it throws a checked exception or {@code FailedException}, it runs again on the same
   * window, with a growing pause, until it returns.
   */
  public void onWindow(Checked.Consumer<Window<I>> handler) {
    open();
    plan.addHandler(handler);
  }

  /**
   * As {@link #onWindow(Checked.Consumer)}, but once for each key in the window, with only that
   * key's values. Keys are compared by {@code equals}. What it emits is anchored to those values.
   */
  public <K> void onWindow(
      Function<? super I, ? extends K> key, Checked.BiConsumer<K, Window<I>> handler) {
    open();
    plan.addHandler(key, handler);
  }

  /**
   * Handles each value that is behind event time, and so in no window. It may emit. The tuple is
   * acked when it returns, and failed if it throws a checked exception or {@code FailedException}.
   * With no such handler, late values are reported among the bolt's errors.
   */
  public void onLate(Checked.Consumer<? super I> handler) {
    open();
    plan.addLateHandler(handler);
  }

  /** Declares a stream. What a handler emits on it is anchored to the values that it was given. */
  public <T> Outlet<T> outlet(TypedStream<T> stream) {
    open().addStream(stream);
    return new WindowOutlet<>(new Destination<>(stream), plan.output);
  }

  /** Runs the hook when the task starts, with the topology's configuration and its context. */
  public void onPrepare(Checked.BiConsumer<Map<String, Object>, TopologyContext> hook) {
    open().addStarter(hook);
  }

  /** Runs the hook when Storm cleans the task up. */
  public void onCleanup(Checked.Runnable hook) {
    open().addStopper(hook);
  }

  /** Lets the hook fill in this component's own configuration, at submission. */
  public void configure(Consumer<Config> hook) {
    open().addConfigurer(hook);
  }

  private Declarations open() {
    return Declarations.requireOpen(plan.declarations);
  }

  private BaseWindowedBolt settings() {
    open();
    return plan.settings;
  }
}
