package dev.tuplesmith.internal.storm;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.storm.task.IBolt;
import org.apache.storm.topology.IWindowedBolt;
import org.apache.storm.topology.StatefulBoltExecutor;
import org.apache.storm.topology.WindowedBoltExecutor;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.windowing.Event;
import org.apache.storm.windowing.TimestampExtractor;
import org.apache.storm.windowing.WindowManager;
import org.apache.storm.windowing.persistence.WindowState.WindowPartition;
import org.jspecify.annotations.Nullable;

/**
 * What Storm's windowed bolts keep to themselves. Pinned by {@code StormInsidesTest}, {@code
 * BoltKindsTest}, {@code IdleWindowTest} and {@code WindowRollbackTest}.
 */
public final class Windows {
  private Windows() {}

  /** Null unless the component is, or wraps, a windowed bolt in event time. */
  public static @Nullable TimestampExtractor extractorIn(ObjectGraph component) {
    return component
        .outermost(WindowedBoltExecutor.class)
        .flatMap(executor -> component.outermost(IWindowedBolt.class))
        .map(IWindowedBolt::getTimestampExtractor)
        .orElse(null);
  }

  /** Storm's extractor keeps the name private, but asks any tuple for it. */
  public static String fieldReadBy(TimestampExtractor extractor) {
    List<String> asked = new ArrayList<>();
    extractor.extractTimestamp(
        (Tuple)
            Proxy.newProxyInstance(
                Tuple.class.getClassLoader(),
                new Class<?>[] {Tuple.class},
                (tuple, getLongByField, arguments) -> {
                  asked.add(String.valueOf(arguments[0]));
                  return 0L;
                }));
    return asked.get(0);
  }

  /** Whether a late tuple is emitted as a copy that Kryo can write, as it is after Storm 2. */
  public static boolean detachesLateTuples() {
    return Tuple.class.getResource("DetachedTuple.class") != null;
  }

  /** Takes an executor that is starting or has started. */
  @SuppressWarnings("unchecked") // That is the field's type.
  public static WindowManager<Tuple> managerOf(WindowedBoltExecutor executor) {
    return (WindowManager<Tuple>)
        Insides.require(WindowedBoltExecutor.class, "windowManager", executor);
  }

  /** Those of a window in memory. Any thread may ask. */
  @SuppressWarnings("unchecked") // That is the field's type.
  public static Stream<Tuple> tuplesIn(WindowedBoltExecutor executor) {
    Object queue = Insides.require(WindowManager.class, "queue", managerOf(executor));
    return ((Collection<Event<Tuple>>) queue).stream().map(Event::get);
  }

  /** The copy shares the events, which never change. */
  @SuppressWarnings("unchecked") // That is the field's type.
  public static <T> WindowPartition<T> copyOf(WindowPartition<T> partition) {
    WindowPartition<T> copy = new WindowPartition<>(partition.getId());
    ((Collection<Event<T>>) Insides.require(WindowPartition.class, "events", copy))
        .addAll(partition.getEvents());
    ((AtomicInteger) Insides.require(WindowPartition.class, "size", copy)).set(partition.size());
    return copy;
  }

  /** Runs by hand what Storm runs on a timer, and offers no public way to call. */
  public static void advanceWatermark(IBolt bolt) {
    Object executor =
        bolt instanceof StatefulBoltExecutor<?>
            ? Insides.read(StatefulBoltExecutor.class, "bolt", bolt)
            : bolt;
    if (executor instanceof OwnTiming own && own.advanceWatermark()) {
      return;
    }
    if (!(executor instanceof WindowedBoltExecutor
        && Insides.read(WindowedBoltExecutor.class, "waterMarkEventGenerator", executor)
            instanceof Runnable generator)) {
      throw new IllegalStateException(
          "Only a windowed bolt with a timestamp field or extractor has watermarks");
    }
    generator.run();
  }
}
