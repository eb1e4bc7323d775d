package dev.tuplesmith.internal.storm.host;

import java.util.concurrent.atomic.AtomicInteger;
import org.apache.storm.tuple.AddressedTuple;
import org.apache.storm.utils.JCQueue;

/**
 * Counts the values that wait in an executor's queue, where Storm counts only tuples. Pinned by
 * {@code BacklogTest} and {@code BatchBoundsTest}.
 */
public final class Backlog {
  final JCQueue queue;
  private final int capacity;
  private final AddressedTuple harmless;
  private final AtomicInteger values = new AtomicInteger();

  Backlog(JCQueue queue, int capacity, AddressedTuple harmless) {
    this.queue = queue;
    this.capacity = capacity;
    this.harmless = harmless;
  }

  public void add(int count) {
    values.addAndGet(count);
  }

  /**
   * For values that are about to enter the queue from another worker. Storm tells the other workers
   * to wait for as long as anything is in the queue's overflow.
   */
  public void arrive(int count) {
    add(count);
    if (isFull() && queue.isEmptyOverflow()) {
      queue.tryPublishToOverflow(harmless);
    }
  }

  public void remove(int count) {
    values.addAndGet(-count);
  }

  /** An empty queue never is, though the count includes what Storm dropped at an overflow limit. */
  public boolean isFull() {
    return values.get() > capacity && queue.size() > 0;
  }

  /** From 0 to 1, as Storm's shuffle takes it. */
  double load() {
    return Math.min(1, (double) values.get() / capacity);
  }
}
