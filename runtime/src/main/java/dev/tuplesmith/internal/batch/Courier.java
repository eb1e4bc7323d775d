package dev.tuplesmith.internal.batch;

import dev.tuplesmith.internal.storm.host.Pace;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.apache.storm.utils.Utils;
import org.jspecify.annotations.Nullable;

/**
 * Sends the batches of a worker that have not filled, and keeps the worker's {@link Pace}. It has a
 * thread of its own, so it is on time whatever the components do. When traffic is light it goes at
 * once. When it is heavy it goes at each beat, and batches grow in between.
 */
final class Courier {
  /** So many values and acks in one round show that traffic is heavy. */
  private static final int MANY = 64;

  /** Keeps a core to some five thousand wakings a second, however many executors share it. */
  private static final long NANOS_FOR_EACH_EXECUTOR = 200_000;

  private static final long LEAST_PAUSE = 100_000;
  private static final long RETRY_PAUSE = 1_000_000;

  final Pace pace = new Pace(this::call);
  private final long longestPause;
  private List<Lane> listed = new ArrayList<>();
  private boolean isCalled;
  private @Nullable Thread thread;

  private volatile boolean foundNoRoom;

  /** Only the thread uses it. */
  private boolean isBeating;

  Courier(Plan plan) {
    // A value may wait twice at one hop: to be sent, and for its receiver to be woken.
    longestPause = plan.nanos() / 2;
  }

  /** Takes how many executors the worker has. */
  synchronized void start(int executors) {
    long beat = NANOS_FOR_EACH_EXECUTOR * executors / Runtime.getRuntime().availableProcessors();
    thread =
        Utils.asyncLoop(
            () -> round(beat), true, null, Thread.NORM_PRIORITY, false, true, "courier");
  }

  synchronized void stop() {
    if (thread != null) {
      thread.interrupt();
    }
  }

  synchronized void list(Lane lane) {
    listed.add(lane);
    call();
  }

  private synchronized void call() {
    if (!isCalled) {
      isCalled = true;
      notifyAll();
    }
  }

  /** Returns how long Storm's loop is to sleep, which it would do in simulated time. */
  private Long round(long beat) throws InterruptedException {
    synchronized (this) {
      while (!isCalled && !isBeating) {
        wait();
      }
      isCalled = false;
    }
    if (collect() >= MANY) {
      pace.noteHeavyTraffic();
    }
    isBeating = pace.beat();
    long pause = Math.max(foundNoRoom ? RETRY_PAUSE : LEAST_PAUSE, isBeating ? beat : 0);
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
    boolean isAnyFull = false;
    for (Lane lane : lanes) {
      entries += lane.collect();
      isAnyFull |= lane.isFull();
    }
    foundNoRoom = isAnyFull;
    return entries;
  }
}
