package dev.tuplesmith.internal.survey.recording;

import java.util.concurrent.TimeUnit;

/** Keeps work that may be skipped to a share of the time that passes. */
final class TimeBudget {
  /** What may be spent at once, so that a short run and a burst are seen whole. */
  private static final long SAVINGS_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

  private final double cost;
  private final long savings;

  /** When all that was spent will have been earned. */
  private long evenAt = System.nanoTime();

  TimeBudget(double percent) {
    cost = percent >= 100 ? 0 : 100 / percent;
    savings = (long) (SAVINGS_NANOS * cost);
  }

  boolean allows(long now) {
    return evenAt - now <= savings;
  }

  void spend(long start, long end) {
    evenAt = (evenAt - start < 0 ? start : evenAt) + (long) ((end - start) * cost);
  }
}
