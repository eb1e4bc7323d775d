package dev.tuplesmith.internal.storm.host;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.storm.policy.IWaitStrategy;
import org.apache.storm.utils.JCQueue;

/**
 * Lets a worker's bolts sleep between batches while traffic is heavy. By default, an executor looks
 * at its empty queue every few dozen microseconds. Batches leave queues empty most of the time, so
 * those looks would take more of the processor than the work does. Here one thread keeps a beat,
 * and wakes only the executors that have work. In light traffic, they wait as the topology says.
 */
public final class Pace {
  /** So many values between two waits of an executor show that traffic is heavy. */
  private static final int MANY = 8;

  private static final long HEAVY_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

  /** An executor has rare chores that come through no queue, such as new credentials. */
  private static final long LONGEST_SLEEP = TimeUnit.MILLISECONDS.toNanos(100);

  private final Runnable startBeating;
  private final List<Sleeper> sleepers = new CopyOnWriteArrayList<>();
  private volatile boolean sawMany;
  private volatile boolean isBeating;
  private long lastMany;

  /** Takes what leads to a call of {@link #beat}. */
  public Pace(Runnable startBeating) {
    this.startBeating = startBeating;
  }

  public void noteHeavyTraffic() {
    if (!sawMany) {
      sawMany = true;
      startBeating.run();
    }
  }

  /** To be called by one thread, and again soon if it returns true. */
  public boolean beat() {
    long now = System.nanoTime();
    boolean wasBeating = isBeating;
    if (sawMany) {
      sawMany = false;
      lastMany = now;
      isBeating = true;
    } else if (wasBeating && now - lastMany > HEAVY_NANOS) {
      isBeating = false;
    }
    if (wasBeating) {
      for (Sleeper sleeper : sleepers) {
        if (sleeper.isAsleep && (!isBeating || sleeper.queue.size() > 0)) {
          LockSupport.unpark(sleeper.thread);
        }
      }
    }
    return isBeating;
  }

  /** To be called on the executor's thread. */
  Sleeper newSleeper(IWaitStrategy own, JCQueue queue) {
    Sleeper sleeper = new Sleeper(own, queue);
    sleepers.add(sleeper);
    return sleeper;
  }

  /** Stands in for an executor's strategy. */
  final class Sleeper implements IWaitStrategy {
    private final IWaitStrategy own;
    private final JCQueue queue;
    private final Thread thread = Thread.currentThread();
    private volatile boolean isAsleep;
    private int values;

    private Sleeper(IWaitStrategy own, JCQueue queue) {
      this.own = own;
      this.queue = queue;
    }

    void countValue() {
      values++;
    }

    @Override
    public void prepare(Map<String, Object> conf, WaitSituation situation) {}

    @Override
    public int idle(int count) throws InterruptedException {
      if (values >= MANY) {
        noteHeavyTraffic();
      }
      values = 0;
      if (!isBeating) {
        return own.idle(count);
      }
      isAsleep = true;
      // The last beat may have come just before.
      if (isBeating) {
        LockSupport.parkNanos(LONGEST_SLEEP);
      }
      isAsleep = false;
      return count;
    }
  }
}
