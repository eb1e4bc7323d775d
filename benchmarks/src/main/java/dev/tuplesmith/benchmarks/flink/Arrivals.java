package dev.tuplesmith.benchmarks.flink;

import dev.tuplesmith.cluster.throughput.Journals;
import dev.tuplesmith.cluster.throughput.Progress;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/** Counts the values that reach the end of the job in this task manager, and reports them. */
final class Arrivals {
  private static final Duration BETWEEN_REPORTS = Duration.ofMillis(200);
  private static final AtomicLong COUNT = new AtomicLong();

  private Arrivals() {}

  static void add(int values, Journals journals) {
    if (COUNT.getAndAdd(values) == 0) {
      Thread reporter = new Thread(() -> report(journals), "arrivals");
      reporter.setDaemon(true);
      reporter.start();
    }
  }

  /** Like a spout, it is silent while nothing arrives, so a job that has failed gives no figure. */
  private static void report(Journals journals) {
    long reported = 0;
    while (true) {
      long count = COUNT.get();
      if (count > reported) {
        Progress.report(journals, count, 0, System.nanoTime());
        reported = count;
      }
      LockSupport.parkNanos(BETWEEN_REPORTS.toNanos());
    }
  }
}
