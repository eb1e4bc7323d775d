package dev.tuplesmith.internal.storm;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.apache.storm.shade.com.google.common.util.concurrent.Uninterruptibles;
import org.apache.storm.topology.WindowedBoltExecutor;
import org.apache.storm.windowing.DefaultEvictionContext;
import org.apache.storm.windowing.Event;
import org.apache.storm.windowing.EventImpl;
import org.apache.storm.windowing.EvictionContext;
import org.apache.storm.windowing.EvictionPolicy;
import org.apache.storm.windowing.TimeEvictionPolicy;
import org.apache.storm.windowing.TimeTriggerPolicy;
import org.apache.storm.windowing.WaterMarkEventGenerator;
import org.apache.storm.windowing.WindowManager;
import org.jspecify.annotations.Nullable;

/**
 * Moves a prepared window from the system's clock and Storm's threads to a test's clock. Storm's
 * own policies still decide what is in a window. Pinned by {@code HarnessWindowTest}.
 */
public final class WindowTimers {
  /** A clock that a test moves. */
  public interface Timers {
    long millis();

    void every(long periodMillis, Runnable action);
  }

  private WindowTimers() {}

  /** Must be called before the window gets its first tuple. */
  public static void move(WindowedBoltExecutor window, Timers timers) {
    if (window instanceof OwnTiming own && own.moveTo(timers)) {
      return;
    }
    if (Insides.read(WindowedBoltExecutor.class, "waterMarkEventGenerator", window)
        instanceof WaterMarkEventGenerator<?> watermarks) {
      if (replaceThread(watermarks, "executorService", timers)) {
        watermarks.start();
      }
      return;
    }
    Object trigger = Insides.require(WindowedBoltExecutor.class, "triggerPolicy", window);
    Object eviction = Insides.require(WindowedBoltExecutor.class, "evictionPolicy", window);
    Object manager = Insides.require(WindowedBoltExecutor.class, "windowManager", window);
    if (trigger instanceof TimeTriggerPolicy<?> timed && replaceThread(timed, "executor", timers)) {
      // Storm's thread may have fired already, on the empty window.
      if (eviction instanceof TimeEvictionPolicy<?> byTime) {
        byTime.restoreState(null);
        Insides.write(TimeEvictionPolicy.class, "delta", byTime, 0L);
      }
      timed.start();
    }
    Retimed<?, ?> retimed = new Retimed<>((EvictionPolicy<?, ?>) eviction, timers);
    Insides.write(trigger.getClass(), "evictionPolicy", trigger, retimed);
    Insides.write(WindowManager.class, "evictionPolicy", manager, retimed);
  }

  /** Returns whether the timer was running. A stateful window starts it only with its state. */
  private static boolean replaceThread(Object owner, String field, Timers timers) {
    Class<?> type = owner.getClass();
    ExecutorService storms = (ExecutorService) Insides.require(type, field, owner);
    boolean running = Insides.read(type, "executorFuture", owner) != null;
    if (running) {
      Thread thread = CompletableFuture.supplyAsync(Thread::currentThread, storms).join();
      storms.shutdownNow();
      Uninterruptibles.joinUninterruptibly(thread);
    }
    Insides.write(type, field, owner, new Threadless(timers));
    return running;
  }

  /** It is never given a task, so it never starts a thread. */
  private static final class Threadless extends ScheduledThreadPoolExecutor {
    private final Timers timers;

    Threadless(Timers timers) {
      super(0);
      this.timers = timers;
    }

    /** Storm keeps the future only to find failures, and the test sees those at once. */
    @Override
    public @Nullable ScheduledFuture<?> scheduleAtFixedRate(
        Runnable action, long delay, long period, TimeUnit unit) {
      timers.every(unit.toMillis(period), action);
      return null;
    }
  }

  /** Puts the test's time wherever a window in processing time has put the system's. */
  private record Retimed<T, S>(EvictionPolicy<T, S> storms, Timers timers)
      implements EvictionPolicy<T, S> {
    @Override
    public void track(Event<T> event) {
      Insides.write(EventImpl.class, "ts", event, timers.millis());
      storms.track(event);
    }

    @Override
    public void setContext(EvictionContext context) {
      Long interval = context.getSlidingInterval();
      // A timer's window leaves out the millisecond in which it fires.
      long end = interval == null ? timers.millis() : timers.millis() - 1;
      storms.setContext(
          new DefaultEvictionContext(
              end, context.getCurrentCount(), context.getSlidingCount(), interval));
    }

    @Override
    public Action evict(Event<T> event) {
      if (storms.getContext() != null || !(storms instanceof TimeEvictionPolicy<?> byTime)) {
        return storms.evict(event);
      }
      // Until its first window, it would go by the system's clock.
      byTime.restoreState(new DefaultEvictionContext(timers.millis()));
      Action action = storms.evict(event);
      byTime.restoreState(null);
      return action;
    }

    @Override
    public EvictionContext getContext() {
      return storms.getContext();
    }

    @Override
    public void reset() {
      storms.reset();
    }

    @Override
    public S getState() {
      return storms.getState();
    }

    @Override
    public void restoreState(S state) {
      storms.restoreState(state);
    }
  }
}
