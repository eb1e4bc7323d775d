package dev.tuplesmith.internal.harness;

import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;

/** The time of a test, which starts at zero. Timers that are due together fire as they were set. */
final class Clock {
  private record Timer(long due, int order, long period, Runnable action) {}

  private final Queue<Timer> timers =
      new PriorityQueue<>(Comparator.comparingLong(Timer::due).thenComparingInt(Timer::order));
  private long now;

  long millis() {
    return now;
  }

  void every(long periodMillis, Runnable action) {
    if (periodMillis <= 0) {
      throw new IllegalArgumentException(
          "A timer's period must be positive, but is " + periodMillis + " ms");
    }
    timers.add(new Timer(now + periodMillis, timers.size(), periodMillis, action));
  }

  void advance(long millis, Runnable afterEachTimer) {
    long end = Math.addExact(now, millis);
    while (!timers.isEmpty() && timers.element().due <= end) {
      Timer timer = timers.remove();
      now = timer.due;
      timers.add(new Timer(now + timer.period, timer.order, timer.period, timer.action));
      timer.action.run();
      afterEachTimer.run();
    }
    now = end;
  }
}
