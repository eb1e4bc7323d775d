package dev.tuplesmith.cluster.throughput;

import java.util.Locale;

/**
 * What one contender did in one lap.
 *
 * @param ackedPerSecond the spout's values whose whole tree was acked
 * @param failedPerSecond those that failed
 * @param cpuNanos the CPU time of both worker JVMs, with all their threads, for each acked value
 * @param medianMillis from a value's emit to its ack, or NaN for a contender that has no acks
 * @param p99Millis the same, at the 99th percentile
 */
public record Figures(
    double ackedPerSecond,
    double failedPerSecond,
    double cpuNanos,
    double medianMillis,
    double p99Millis) {
  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        "%,.0f acked/s, %,.0f failed/s, %,.0f ns CPU each, latency %.1f ms, 99%% %.1f ms",
        ackedPerSecond,
        failedPerSecond,
        cpuNanos,
        medianMillis,
        p99Millis);
  }
}
