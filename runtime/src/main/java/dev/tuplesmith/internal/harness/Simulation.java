package dev.tuplesmith.internal.harness;

import dev.tuplesmith.context.GeneralTopologyContext;
import dev.tuplesmith.internal.harness.SpoutMessage.Fate;
import dev.tuplesmith.internal.storm.CheckpointTimer;
import dev.tuplesmith.internal.storm.Submission;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.hooks.IWorkerHook;
import org.apache.storm.spout.CheckpointSpout;
import org.apache.storm.utils.Utils;
import org.jspecify.annotations.Nullable;

/**
 * A running topology, and the engine of every harness. Each call returns when every tuple that it
 * caused has been executed.
 */
public final class Simulation implements AutoCloseable {
  /** A checkpoint that fails and is rolled back takes five steps. */
  private static final int MAX_CHECKPOINT_STEPS = 20;

  private final ExecutorService sharedExecutor = Executors.newCachedThreadPool();
  private final Worker worker;
  private final Map<Integer, RunningTask> tasks;
  private final List<SpoutTask> spouts = new ArrayList<>();
  private final List<List<SpoutTask>> executors = new ArrayList<>();
  private final List<IWorkerHook> startedHooks = new ArrayList<>();
  private Runnable checkpointSteps = () -> {};
  private @Nullable Throwable crash;
  private boolean closed;

  public Simulation(StormTopology topology, Setup setup) {
    // The sources of a lone bolt may stand for Storm's own, under ids that Nimbus keeps from users.
    if (!setup.isLoneBolt(topology)) {
      requireValid(Submission.refusalOf(topology));
    }
    worker = new Worker(topology, setup, sharedExecutor);
    requireValid(Submission.refusalOfWiring(worker.context.getRawTopology()));
    tasks = Components.tasksOf(topology, worker, setup);
    runOrStop(() -> start(topology));
  }

  /** Runs a step of the start, before the test has a harness that it could close. */
  void runOrStop(Runnable step) {
    try {
      run(step);
    } catch (RuntimeException | Error failure) {
      stopAll().stream().filter(other -> !other.equals(failure)).forEach(failure::addSuppressed);
      throw failure;
    }
  }

  private static void requireValid(@Nullable String refusal) {
    if (refusal != null) {
      throw new IllegalArgumentException("Nimbus would refuse this topology. " + refusal);
    }
  }

  private void start(StormTopology topology) {
    if (topology.is_set_worker_hooks()) {
      for (ByteBuffer stored : topology.get_worker_hooks()) {
        IWorkerHook hook =
            Utils.javaDeserialize(Utils.toByteArray(stored.duplicate()), IWorkerHook.class);
        hook.start(worker.context.getConf(), worker.stormsContext);
        startedHooks.add(hook);
      }
    }
    for (String spout : new TreeSet<>(topology.get_spouts().keySet())) {
      List<SpoutTask> own =
          tasks.values().stream()
              .filter(task -> task.component.equals(spout))
              .map(SpoutTask.class::cast)
              .toList();
      if (!own.isEmpty() && !(own.get(0).spout() instanceof CheckpointSpout)) {
        executors.addAll(SpoutTask.assignExecutors(own));
        spouts.addAll(own);
      }
    }
    tasks.values().forEach(RunningTask::start);
    for (RunningTask task : tasks.values()) {
      if (task instanceof SpoutTask spout) {
        spout.setActive(true);
        if (spout.spout() instanceof CheckpointSpout checkpoints) {
          CheckpointTimer timer = new CheckpointTimer(checkpoints);
          worker.clock.every(timer.intervalMillis(), timer::makeDue);
          checkpointSteps = () -> checkpoint(spout, timer);
        }
      }
    }
  }

  private void checkpoint(SpoutTask spout, CheckpointTimer timer) {
    for (int step = 0; step < MAX_CHECKPOINT_STEPS; step++) {
      long before = spout.emits();
      timer.hold();
      spout.nextTuple();
      if (spout.emits() == before) {
        return;
      }
      deliverAll();
    }
    throw worker.journal.endless(
        "A step of Storm's checkpoint keeps failing, and Storm would retry it for good.");
  }

  public GeneralTopologyContext context() {
    return worker.context;
  }

  /** Throws the faults that were found since the last call, on any thread. */
  public void reportFaults() {
    worker.faults.report();
  }

  RunningTask firstTask() {
    return tasks.values().iterator().next();
  }

  public Journal journal() {
    return worker.journal;
  }

  /** Values that are refused leave the topology as it was. */
  public SpoutMessage feed(String spout, String stream, List<Object> values) {
    requireRunning();
    SpoutTask task = tasksOf(spout).get(0);
    if (!(task.spout() instanceof Components.FedSpout)) {
      throw new IllegalArgumentException(
          "Spout '%s' is running. To send in its place, replace it before the start"
              .formatted(spout));
    }
    SpoutMessage message = task.feed(stream, values);
    run(() -> {});
    return message;
  }

  public void nextTuple(String spout) {
    List<SpoutTask> chosen = tasksOf(spout);
    if (chosen.get(0).spout() instanceof Components.FedSpout) {
      throw new IllegalArgumentException(
          "Spout '%s' is replaced, so it has only what the test sends".formatted(spout));
    }
    run(() -> askOnce(chosen));
  }

  public void drainSpouts() {
    run(
        () -> {
          long limit = emitsOfSpouts() + worker.maxEmits;
          for (Set<String> busy = askOnce(spouts); !busy.isEmpty(); busy = askOnce(spouts)) {
            if (emitsOfSpouts() > limit) {
              throw journal()
                  .endless(
                      "The spouts %s did not run dry within %d emits; %d messages have failed. Ask an endless spout with nextTuple, or raise maxEmits."
                          .formatted(
                              busy, worker.maxEmits, journal().messages(Fate.FAILED).size()));
            }
          }
        });
  }

  private long emitsOfSpouts() {
    return spouts.stream().mapToLong(SpoutTask::emits).sum();
  }

  /** Returns the spouts that emitted. */
  private Set<String> askOnce(List<SpoutTask> chosen) {
    Set<String> busy = new TreeSet<>();
    for (List<SpoutTask> executor : executors) {
      // As in Storm, one look at the limit decides for all the executor's tasks.
      if (chosen.contains(executor.get(0)) && !executor.get(0).executorIsFull()) {
        for (SpoutTask spout : executor) {
          long before = spout.emits();
          spout.nextTuple();
          settle();
          if (spout.emits() > before) {
            busy.add(spout.component);
          }
        }
      }
    }
    return busy;
  }

  private List<SpoutTask> tasksOf(String spout) {
    Journal.requireOneOf("spout", spout, spouts.stream().map(task -> task.component).toList());
    return spouts.stream().filter(task -> task.component.equals(spout)).toList();
  }

  public void advance(Duration time) {
    if (time.isNegative() || time.toNanosPart() % 1_000_000 != 0) {
      throw new IllegalArgumentException(
          "The clock moves forward in whole milliseconds, not by " + time);
    }
    long millis = time.toMillis();
    run(() -> worker.clock.advance(millis, this::settle));
  }

  public void setActive(boolean active) {
    run(() -> spouts.forEach(spout -> spout.setActive(active)));
  }

  /** Tells a spout of its oldest pending message with this id, as an acker would. */
  public void decide(Object messageId, Fate fate) {
    requireRunning();
    List<SpoutMessage> pending = journal().messages(Fate.PENDING);
    SpoutMessage message =
        pending.stream()
            .filter(each -> each.id().equals(messageId))
            .findFirst()
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "No pending message has the id %s, a %s. Pending are %s"
                            .formatted(
                                messageId,
                                messageId.getClass().getSimpleName(),
                                pending.stream().map(SpoutMessage::id).toList())));
    run(() -> ((SpoutTask) task(message.tuple().getSourceTask())).settle(message, fate));
  }

  void run(Runnable step) {
    requireRunning();
    try {
      worker.drive(
          () -> {
            step.run();
            settle();
          });
    } catch (RuntimeException | Error e) {
      crash = worker.loneBolt ? null : e;
      throw e;
    }
    worker.faults.report();
  }

  private void requireRunning() {
    if (closed) {
      throw new IllegalStateException("The harness is closed");
    }
    if (crash != null) {
      throw new IllegalStateException("The topology has stopped, as a worker would", crash);
    }
  }

  private void settle() {
    deliverAll();
    checkpointSteps.run();
  }

  private void deliverAll() {
    while (!worker.queue.isEmpty() || worker.batches.sendAll()) {
      Delivery next = worker.queue.remove();
      task(next.task()).receive(next);
    }
    worker.rest();
  }

  private RunningTask task(int id) {
    RunningTask task = tasks.get(id);
    if (task == null) {
      throw new IllegalStateException("Task " + id + " is Storm's own, and does not run here");
    }
    return task;
  }

  public boolean isClosed() {
    return closed;
  }

  @Override
  public void close() {
    if (closed) {
      return;
    }
    List<Throwable> failures = stopAll();
    if (!failures.isEmpty()) {
      Throwable first = failures.get(0);
      failures.stream().filter(other -> !other.equals(first)).forEach(first::addSuppressed);
      if (first instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) first;
    }
    worker.faults.report();
  }

  /** Stops everything, whatever fails on the way. What is emitted now goes nowhere. */
  private List<Throwable> stopAll() {
    closed = true;
    List<Runnable> stops = new ArrayList<>();
    tasks.values().forEach(task -> stops.add(task::stop));
    startedHooks.forEach(hook -> stops.add(hook::shutdown));
    stops.add(sharedExecutor::shutdownNow);
    stops.add(worker.batches::close);
    List<Throwable> failures = new ArrayList<>();
    for (Runnable stop : stops) {
      try {
        worker.drive(stop);
      } catch (RuntimeException | Error e) {
        failures.add(e);
      }
    }
    return failures;
  }
}
