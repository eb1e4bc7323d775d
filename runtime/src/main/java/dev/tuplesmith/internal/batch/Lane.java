package dev.tuplesmith.internal.batch;

import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.storm.tuple.Tuple;

/**
 * The way from a worker to one task. All tasks of the worker share it, so a batch fills as quickly
 * in a wide topology as the receiver's share of the traffic allows, and there are no more lanes
 * than tasks. What enters it arrives in order.
 */
abstract class Lane {
  final Post post;
  final int task;

  /** Batches for which Storm had no room. */
  private final Deque<Tuple> unsent = new ArrayDeque<>(1);

  private volatile boolean isStuck;
  private boolean isListed;

  Lane(Post post, int task) {
    this.post = post;
    this.task = task;
  }

  /** Whether a sender should wait before it takes on more work. */
  boolean isFull() {
    return isStuck;
  }

  /** The caller holds the monitor. */
  final void send(Tuple batch) {
    unsent.add(batch);
    if (!isStuck) {
      retry();
    }
  }

  private void retry() {
    while (!unsent.isEmpty() && post.transport.offer(task, unsent.element())) {
      unsent.remove();
    }
    if (isStuck != !unsent.isEmpty()) {
      isStuck = !isStuck;
    }
    if (isStuck) {
      askForCourier();
    }
  }

  /** The caller holds the monitor. */
  final void askForCourier() {
    if (!isListed) {
      isListed = true;
      post.courier.list(this);
    }
  }

  /** The courier's visit. Returns how many entries were waiting for it. */
  final synchronized int collect() {
    isListed = false;
    int gathered = sendGathered();
    retry();
    return gathered;
  }

  /** Sends what waits for a batch to fill, and returns how many entries that is. */
  abstract int sendGathered();
}
