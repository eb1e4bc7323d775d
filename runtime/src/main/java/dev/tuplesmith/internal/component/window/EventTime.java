package dev.tuplesmith.internal.component.window;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.windowing.DefaultEvictionContext;
import org.apache.storm.windowing.Event;
import org.apache.storm.windowing.EvictionPolicy;
import org.apache.storm.windowing.TimeEvictionPolicy;
import org.apache.storm.windowing.TriggerPolicy;
import org.apache.storm.windowing.WaterMarkEvent;
import org.apache.storm.windowing.WatermarkCountEvictionPolicy;
import org.apache.storm.windowing.WatermarkTimeTriggerPolicy;
import org.apache.storm.windowing.WindowManager;

/**
 * Fires Storm's windows by event time, in the place of Storm's watermarks and policies. Those lose
 * a value that comes from a slower task, that has the watermark's very time, or that stands behind
 * a later one. Its caller holds the task's lock.
 */
final class EventTime implements TriggerPolicy<Tuple, Object> {
  private final WindowManager<Tuple> windows;
  private final Shape shape;
  private final Feeds feeds;
  private final long lagMillis;
  private final Consumer<Tuple> entered;
  private final EvictionPolicy<Tuple, ?> eviction;
  private final WatermarkTimeTriggerPolicy<Tuple> byTime;

  /** Counting needs the order of time, so these wait here until no earlier one can come. */
  private final NavigableMap<Long, List<Tuple>> unsorted = new TreeMap<>();

  /** What is earlier is late. */
  private long watermark;

  private long countSinceSlide;

  EventTime(
      WindowManager<Tuple> windows,
      Shape shape,
      Feeds feeds,
      long lagMillis,
      Consumer<Tuple> entered) {
    this.windows = windows;
    this.shape = shape;
    this.feeds = feeds;
    this.lagMillis = lagMillis;
    this.entered = entered;
    eviction =
        shape.lengthIsCount()
            ? new WatermarkCountEvictionPolicy<>(shape.length())
            : new WholeScan(shape.length());
    byTime = new WatermarkTimeTriggerPolicy<>(shape.slide(), windows, eviction, windows);
  }

  private static final class WholeScan extends TimeEvictionPolicy<Tuple> {
    WholeScan(int length) {
      super(length);
    }

    @Override
    public Action evict(Event<Tuple> event) {
      return evictionContext == null ? Action.STOP : super.evict(event);
    }
  }

  @Override
  public void start() {
    windows.setEvictionPolicy(eviction);
    windows.setTriggerPolicy(this);
    byTime.start();
  }

  long watermark() {
    return watermark;
  }

  Stream<Tuple> unsorted() {
    return unsorted.values().stream().flatMap(List::stream);
  }

  /** Returns false if the tuple is late. */
  boolean add(Tuple tuple, long time) {
    feeds.heard(tuple, time);
    if (time < watermark) {
      return false;
    } else if (shape.counts()) {
      unsorted.computeIfAbsent(time, key -> new ArrayList<>()).add(tuple);
    } else {
      enter(tuple, time);
    }
    return true;
  }

  private void enter(Tuple tuple, long time) {
    windows.add(tuple, time);
    entered.accept(tuple);
  }

  void advance(long elapsedMillis) {
    long reached = feeds.timeAfter(elapsedMillis) - lagMillis;
    boolean moves = reached > watermark;
    watermark = Math.max(watermark, reached);
    // A value at the watermark can be counted, since any that still comes goes after it.
    while (!unsorted.isEmpty() && unsorted.firstKey() <= watermark) {
      Map.Entry<Long, List<Tuple>> first = unsorted.pollFirstEntry();
      first.getValue().forEach(tuple -> enter(tuple, first.getKey()));
    }
    if (moves) {
      // A window includes its end, for which more values may come until the watermark is past it.
      windows.add(new WaterMarkEvent<>(watermark - 1));
    }
  }

  @Override
  public void track(Event<Tuple> event) {
    if (!shape.slideIsCount()) {
      byTime.track(event);
    } else if (!event.isWatermark() && ++countSinceSlide >= shape.slide()) {
      eviction.setContext(new DefaultEvictionContext(event.getTimestamp(), null, countSinceSlide));
      windows.onTrigger();
      countSinceSlide = 0;
    }
  }

  /** A persistent window stores this, so its form must not change. */
  @Override
  public Object getState() {
    return new long[] {watermark, byTime.getState(), countSinceSlide};
  }

  /** Storm's own trigger stores a {@code Long}: the next window's end, or the last one's. */
  @Override
  public void restoreState(Object stored) {
    if (stored instanceof long[] state) {
      watermark = state[0];
      byTime.restoreState(state[1]);
      countSinceSlide = state[2];
    } else {
      long end = (Long) stored;
      watermark = shape.slideIsCount() ? end : Math.max(0, end - shape.slide() + 1);
      byTime.restoreState(end);
    }
    // After a rollback, what was not committed comes again, and must not be late.
    feeds.forget();
  }

  @Override
  public void reset() {}

  @Override
  public void shutdown() {}
}
