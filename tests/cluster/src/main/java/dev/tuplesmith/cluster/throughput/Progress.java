package dev.tuplesmith.cluster.throughput;

import static java.util.stream.Collectors.toMap;

import dev.tuplesmith.cluster.Journal;
import java.util.Map;

/**
 * A worker's running totals, with the clock and its CPU time.
 *
 * @param sampleNanos when the sample that was acked last had been emitted
 */
public record Progress(long nanos, long cpuNanos, long acked, long failed, long sampleNanos) {
  /** Reports for this JVM. A worker does so several times a second. */
  public static void report(Journals journals, long acked, long failed, long sampleNanos) {
    long cpuNanos = ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos();
    journals.progress().write(System.nanoTime(), cpuNanos, acked, failed, sampleNanos);
  }

  /** The latest report of each worker, by its process id. */
  static Map<Long, Progress> latest(Journal journal) {
    return journal.read().stream()
        .collect(
            toMap(
                Journal.Entry::pid,
                row ->
                    new Progress(
                        row.number(0), row.number(1), row.number(2), row.number(3), row.number(4)),
                (older, newer) -> newer));
  }

  Progress since(Progress start) {
    return new Progress(
        nanos - start.nanos,
        cpuNanos - start.cpuNanos,
        acked - start.acked,
        failed - start.failed,
        sampleNanos);
  }
}
