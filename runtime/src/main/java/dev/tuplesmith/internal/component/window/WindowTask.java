package dev.tuplesmith.internal.component.window;

import static java.util.Objects.requireNonNull;

import dev.tuplesmith.Schema;
import dev.tuplesmith.SchemaMetrics;
import dev.tuplesmith.internal.component.dispatch.TaskOutput;
import dev.tuplesmith.internal.component.state.WindowStores;
import dev.tuplesmith.internal.storm.WindowTimers.Timers;
import dev.tuplesmith.internal.storm.Windows;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.storm.state.KeyValueState;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.IStatefulBolt;
import org.apache.storm.topology.IStatefulWindowedBolt;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.WindowedBoltExecutor;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.windowing.TimestampExtractor;
import org.apache.storm.windowing.TupleWindow;
import org.jspecify.annotations.Nullable;

/**
 * A typed window, on both sides of Storm's executor. The user's bolt calls {@link #open}, {@link
 * #receive} and {@link #atCheckpoint}, and the executor calls the methods of a windowed bolt.
 */
public abstract class WindowTask<I>
    implements IStatefulWindowedBolt<KeyValueState<Object, Object>> {
  private static final long serialVersionUID = 1;

  private final Class<?> bolt;
  private final Schema<I> input;
  private final boolean isPersistent;
  private final TaskOutput output = new TaskOutput();
  private @Nullable WindowedBoltExecutor executor;
  private transient @Nullable Running running;

  protected WindowTask(Class<?> bolt, Schema<I> input, boolean isPersistent) {
    this.bolt = bolt;
    this.input = requireNonNull(input);
    this.isPersistent = isPersistent;
  }

  protected abstract void define(WindowPlan<I> plan);

  private final class Running {
    final WindowPlan<I> plan = newPlan();
    final WindowDispatcher<I> dispatcher = new WindowDispatcher<>(plan);
    final Map<String, Object> conf;
    final TopologyContext context;
    final Shape shape;
    final TaskTimer timer;

    /** Storm's timer can pass over a tuple that is being added, or come late for the first ones. */
    final Set<Tuple> awaitingAWindow = ConcurrentHashMap.newKeySet();

    @Nullable EventTimeTask<I> eventTime;

    /** That of the policies, before anything was restored or added. */
    @Nullable Map<String, Optional<?>> blankState;

    Running(Map<String, Object> conf, TopologyContext context) {
      this.conf = conf;
      this.context = context;
      shape = Shape.of(conf);
      timer =
          new TaskTimer(context.getThisTaskId(), plan.lock, e -> output.collector().reportError(e));
    }
  }

  private Running running() {
    return requireNonNull(running, "The bolt has not been prepared");
  }

  private WindowPlan<I> plan() {
    return running == null ? newPlan() : running.plan;
  }

  private WindowPlan<I> newPlan() {
    WindowPlan<I> plan = new WindowPlan<>(input, output, isPersistent);
    define(plan);
    plan.close(bolt);
    return plan;
  }

  /** Making it runs {@code define}, which must wait until the user's constructor has ended. */
  public final WindowedBoltExecutor executor() {
    if (executor == null) {
      executor =
          isPersistent ? new TypedExecutor.Persistent(this) : new TypedExecutor.InMemory(this);
    }
    return executor;
  }

  /** The check and the harnesses look for the executor in a copy. */
  private void writeObject(ObjectOutputStream out) throws IOException {
    executor();
    out.defaultWriteObject();
  }

  public final boolean isKeyed() {
    return plan().handlers.stream().anyMatch(handler -> handler.key() != null);
  }

  public final void open(
      Map<String, Object> conf, TopologyContext context, OutputCollector collector) {
    SchemaMetrics.register(context);
    Running task = new Running(conf, context);
    running = task;
    output.connect(collector, conf);
    task.plan.state.prepare(conf, context);
    executor()
        .prepare(
            isPersistent ? WindowStores.settings(conf) : conf,
            context,
            new OutputCollector(output.collector()) {
              @Override
              public void ack(Tuple expired) {
                if (task.eventTime == null && task.awaitingAWindow.remove(expired)) {
                  fail(expired);
                } else {
                  super.ack(expired);
                }
              }
            });
    if (getTimestampExtractor() != null || (task.shape.counts() && !isPersistent)) {
      WaitingTuples keeper = new WaitingTuples(context, output.collector());
      task.timer.every(WaitingTuples.millisBetweenLooks(conf), () -> keeper.look(waiting()));
    }
  }

  /** What has entered a persistent window is acked at the next checkpoint. */
  private List<Tuple> waiting() {
    EventTimeTask<I> time = running().eventTime;
    return Stream.concat(
            isPersistent ? Stream.empty() : Windows.tuplesIn(executor()),
            time == null ? Stream.empty() : time.unsorted())
        .toList();
  }

  /** Storm calls this before it restores a persistent window, and again once that has its state. */
  final boolean takesOverTime() {
    Running task = running();
    if (task.eventTime == null && getTimestampExtractor() != null) {
      task.eventTime =
          new EventTimeTask<>(
              task.plan, Windows.managerOf(executor()), task.timer, task.conf, task.context);
      task.eventTime.start();
    }
    if (isPersistent && task.blankState == null) {
      task.blankState = Windows.managerOf(executor()).getState();
    }
    return task.eventTime != null;
  }

  final void skipPauses() {
    running().dispatcher.skipPauses();
  }

  final boolean moveTo(Timers timers) {
    running().timer.moveTo(timers);
    return running().eventTime != null;
  }

  final boolean advanceWatermark() {
    return inEventTime(time -> time.advance(0));
  }

  private boolean inEventTime(Consumer<EventTimeTask<I>> action) {
    EventTimeTask<I> time = running == null ? null : running.eventTime;
    if (time != null) {
      action.accept(time);
    }
    return time != null;
  }

  public final void receive(Tuple tuple) {
    Running task = running();
    if (task.eventTime != null) {
      task.eventTime.execute(tuple);
      return;
    }
    if (!isPersistent && !task.shape.counts() && task.shape.slide() <= task.shape.length()) {
      task.awaitingAWindow.add(tuple);
    }
    executor().execute(tuple);
  }

  /** Runs a step of a persistent window's checkpoint. */
  public final void atCheckpoint(Consumer<IStatefulBolt<KeyValueState<Object, Object>>> step) {
    synchronized (running().plan.lock) {
      step.accept((TypedExecutor.Persistent) executor());
    }
  }

  public final void close() {
    if (running != null) {
      running.timer.stop();
      executor().cleanup();
    }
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
    return plan().settings.getTimestampExtractor();
  }

  @Override
  public final boolean isPersistent() {
    return isPersistent;
  }

  @Override
  public final void prepare(
      Map<String, Object> conf, TopologyContext context, OutputCollector collector) {
    plan().declarations.start(running().conf, context);
  }

  @Override
  public final void execute(TupleWindow window) {
    Running task = running();
    task.dispatcher.execute(window);
    if (!isPersistent && task.eventTime == null) {
      window.getNew().forEach(task.awaitingAWindow::remove);
    } else if (isPersistent && task.eventTime != null && task.shape.lengthIsCount()) {
      // Storm counts a persistent window as it is read, and the next window starts from that count.
      window.getIter().forEachRemaining(tuple -> {});
    }
  }

  @Override
  public final void cleanup() {
    synchronized (running().plan.lock) {
      plan().declarations.stop();
    }
  }

  @Override
  public final void initState(KeyValueState<Object, Object> store) {
    plan().state.open(store);
  }

  @Override
  public final void prePrepare(long transaction) {
    running().timer.requireWorking();
    plan().state.beforePrepare(transaction);
    inEventTime(EventTimeTask::ackEntered);
  }

  @Override
  public final void preCommit(long transaction) {
    plan().state.beforeCommit(transaction);
  }

  @Override
  public final void preRollback() {
    plan().state.beforeRollback();
    if (plan().state.isOpen()) {
      // Storm goes on to restore what was committed, which before the first checkpoint is nothing.
      Windows.managerOf(executor()).restoreState(requireNonNull(running().blankState));
    }
    inEventTime(EventTimeTask::ackEntered);
  }
}
