package dev.tuplesmith.internal.batch;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.apache.storm.utils.Utils;
import org.jspecify.annotations.Nullable;

/**
 * Sends the batches of a worker that have not filled. It has a thread of its own, so it is on time
 * whatever the components do. When traffic is light it goes at once. The more it finds, the longer
 * it lets the next batches grow, up to the plan's time.
 */
final class Courier {
  private static final long NANOS_FOR_EACH_ENTRY = 2_000;
  private static final long LEAST_PAUSE = 100_000;

  private final long longestPause;
  private List<Lane> listed = new ArrayList<>();
  private boolean isAsleep;
  private @Nullable Thread thread;

  Courier(long longestPause) {
    this.longestPause = longestPause;
  }

  synchronized void start() {
    thread = Utils.asyncLoop(this::round, true, null, Thread.NORM_PRIORITY, false, true, "batches");
  }

  synchronized void stop() {
    if (thread != null) {
      thread.interrupt();
    }
  }

  synchronized void list(Lane lane) {
    listed.add(lane);
    if (isAsleep) {
      isAsleep = false;
      notifyAll();
    }
  }

  /** Returns how long Storm's loop is to sleep, which it would do in simulated time. */
  private Long round() throws InterruptedException {
    synchronized (this) {
      while (listed.isEmpty()) {
        isAsleep = true;
        wait();
      }
    }
    long pause = Math.max(LEAST_PAUSE, collect() * NANOS_FOR_EACH_ENTRY);
    LockSupport.parkNanos(Math.min(longestPause, pause));
    return 0L;
  }

  /** Returns how many entries were waiting. */
  int collect() {
    List<Lane> lanes;
    synchronized (this) {
      lanes = listed;
      listed = new ArrayList<>();
    }
    int entries = 0;
    for (Lane lane : lanes) {
      entries += lane.collect();
    }
    return entries;
  }
}
