package dev.tuplesmith.internal.harness;

import dev.tuplesmith.internal.harness.watch.Inspector;
import dev.tuplesmith.internal.storm.TaskErrors;
import dev.tuplesmith.internal.storm.Tasks;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.apache.storm.Config;
import org.apache.storm.ICredentialsListener;
import org.apache.storm.hooks.ITaskHook;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.utils.ObjectReader;
import org.apache.storm.utils.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/** What Storm's executor does for a task of either kind. */
abstract class RunningTask {
  final Worker worker;
  final int id;
  final String component;
  final Map<String, Object> conf;
  final TopologyContext context;
  final Inspector inspector;

  private final String name;
  private final AtomicBoolean prepared = new AtomicBoolean();
  private @Nullable Sender sender;

  RunningTask(Worker worker, int id, String kind) {
    this.worker = worker;
    this.id = id;
    component = worker.context.getComponentId(id);
    name = "%s '%s' (task %d)".formatted(kind, component, id);
    conf = Tasks.confOf(worker.context, component);
    context = worker.contextOf(id, prepared);
    inspector =
        new Inspector(
            worker.context,
            worker.link,
            fault -> worker.faults.add(worker.loneBolt ? fault : name + ": " + fault),
            worker.allowChangedInputs);
  }

  /** Prepares or opens the component. */
  abstract void open();

  abstract void receive(Delivery delivery);

  abstract void tick();

  abstract void close();

  final void start() {
    call(
        () -> "as it started",
        () -> {
          sender = new Sender(worker, context);
          if (conf.get(Config.TOPOLOGY_AUTO_TASK_HOOKS) instanceof List<?> hooks) {
            hooks.forEach(hook -> context.addTaskHook(ReflectionUtils.newInstance((String) hook)));
          }
          open();
          prepared.set(true);
          Integer seconds =
              ObjectReader.getInt(conf.get(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS), null);
          if (seconds != null && (!ticksAreTimeouts() || timeoutsAreOn())) {
            worker.clock.every(seconds * 1000L, this::tick);
          }
        });
  }

  /** Storm gives spouts and ackers a tick for each message timeout. */
  abstract boolean ticksAreTimeouts();

  private boolean timeoutsAreOn() {
    return ObjectReader.getBoolean(conf.get(Config.TOPOLOGY_ENABLE_MESSAGE_TIMEOUTS), true);
  }

  final void stop() {
    try {
      call(
          () -> "as it stopped",
          () -> {
            context.getHooks().forEach(ITaskHook::cleanup);
            if (prepared.get()) {
              close();
            }
          });
    } finally {
      inspector.endTest();
    }
  }

  final Sender sender() {
    return Objects.requireNonNull(sender);
  }

  /** Runs the component's code. What it throws would end a worker. */
  final void call(Supplier<String> when, Runnable code) {
    try {
      TaskErrors.collect(this::reportError, code);
    } catch (Endless stop) {
      throw stop;
    } catch (Exception | Error crash) {
      worker.faults.reachedTheTest(crash);
      if (worker.loneBolt) {
        throw crash;
      }
      throw new IllegalStateException("%s threw %s: %s".formatted(name, when.get(), crash), crash);
    }
    inspector.endCall();
  }

  public final void reportError(Throwable error) {
    worker.journal.addError(component, error);
  }

  /** Nothing is buffered here. */
  public final void flush() {}

  /** Runs an emit. The test hears of a refusal even if the component swallows it. */
  final <T> T collect(Supplier<T> emit) {
    requireTestsThread();
    synchronized (worker.journal) {
      try {
        return emit.get();
      } catch (RuntimeException refusal) {
        worker.faults.addThrown(refusal);
        throw refusal;
      }
    }
  }

  /** Runs another call of the collector. */
  final void answer(Runnable call) {
    requireTestsThread();
    synchronized (worker.journal) {
      call.run();
    }
  }

  private void requireTestsThread() {
    if (!worker.letsThisThreadSend()) {
      String refusal =
          name
              + " used its collector on another thread, which the harness cannot put in a fixed order. Replace it, and test a bolt of that kind with BoltHarness.";
      worker.faults.add(refusal);
      throw new UnsupportedOperationException(refusal);
    }
  }

  static void giveCredentials(Object component, Map<String, String> credentials) {
    if (component instanceof ICredentialsListener listener) {
      listener.setCredentials(credentials);
    }
  }
}
