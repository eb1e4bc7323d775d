package dev.tuplesmith.internal.component.window;

import dev.tuplesmith.internal.storm.WindowTimers.Timers;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs what a window's task does at intervals, under the task's lock. */
final class TaskTimer {
  private record Job(long periodMillis, Runnable action) {}

  private final List<Job> jobs = new ArrayList<>();
  private final Object lock;
  private final Consumer<Throwable> reporter;
  private final ScheduledExecutorService thread;
  private volatile @Nullable Throwable failure;

  TaskTimer(int taskId, Object lock, Consumer<Throwable> reporter) {
    this.lock = lock;
    this.reporter = reporter;
    thread =
        Executors.newSingleThreadScheduledExecutor(
            work -> {
              Thread daemon = new Thread(work, "window-timer-" + taskId);
              daemon.setDaemon(true);
              return daemon;
            });
  }

  /** With a fixed delay, the time in which a handler keeps tuples out does not count as silence. */
  @SuppressWarnings("FutureReturnValueIgnored") // The failure is kept.
  void every(long periodMillis, Runnable action) {
    jobs.add(new Job(periodMillis, action));
    thread.scheduleWithFixedDelay(
        () -> run(action), periodMillis, periodMillis, TimeUnit.MILLISECONDS);
  }

  private void run(Runnable action) {
    synchronized (lock) {
      try {
        if (!thread.isShutdown()) {
          action.run();
        }
      } catch (RuntimeException | Error e) {
        failure = e;
        if (!thread.isShutdown()) {
          reporter.accept(e);
        }
        throw e;
      }
    }
  }

  /** Only the executor's thread can end the worker, or fail a checkpoint. */
  void requireWorking() {
    if (failure != null) {
      throw new IllegalStateException(
          "A window's handler threw " + failure.getClass().getName(), failure);
    }
  }

  void stop() {
    thread.shutdownNow();
  }

  void moveTo(Timers timers) {
    stop();
    jobs.forEach(job -> timers.every(job.periodMillis, job.action));
  }
}
