package dev.tuplesmith.internal.component.window;

import dev.tuplesmith.SchemaMismatchException;
import dev.tuplesmith.internal.component.dispatch.TaskOutput;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.storm.topology.FailedException;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.utils.TupleUtils;
import org.apache.storm.utils.Utils;
import org.apache.storm.windowing.TupleWindow;
import org.apache.storm.windowing.TupleWindowIterImpl;
import org.apache.storm.windowing.Window;
import org.jspecify.annotations.Nullable;

/** Shows each window to its handlers, as values, and again until they return. */
final class WindowDispatcher<I> {
  private static final long FIRST_PAUSE_MILLIS = 10;
  private static final long LONGEST_PAUSE_MILLIS = 5000;
  private static final int TRIES_IN_A_TEST = 20;

  private final WindowPlan<I> plan;
  private final TaskOutput output;
  private final boolean isPersistent;
  private volatile boolean isInATest;

  /** A sliding window meets a tuple again and again. Storm's tuples are equal by identity. */
  private final Set<Tuple> reported =
      Collections.newSetFromMap(Collections.synchronizedMap(new WeakHashMap<>()));

  WindowDispatcher(WindowPlan<I> plan) {
    this.plan = plan;
    output = plan.output;
    isPersistent = plan.isPersistent;
  }

  /** A test's clock stands still in a handler, so a pause would be real, and might never end. */
  void skipPauses() {
    isInATest = true;
  }

  void execute(TupleWindow window) {
    synchronized (plan.lock) {
      plan.handlers.forEach(handler -> show(handler, window));
    }
  }

  private <K> void show(WindowPlan.Handling<I, K> handler, TupleWindow window) {
    Function<? super I, ? extends K> key = handler.key();
    if (key == null) {
      untilItReturns(
          isPersistent ? List.of() : window.get(),
          () -> handler.action().accept(null, new Whole(window)));
      return;
    }
    Whole whole = new Whole(window);
    Function<K, List<I>> added = lazilyByKey(key, whole::getNew);
    Function<K, List<I>> expired = lazilyByKey(key, whole::getExpired);
    Map<K, OfKey<I, K>> parts = new LinkedHashMap<>();
    Function<K, OfKey<I, K>> newPart =
        it -> new OfKey<>(it, new ArrayList<>(), new ArrayList<>(), added, expired, window);
    for (Tuple tuple : window.get()) {
      read(tuple, value -> parts.computeIfAbsent(key.apply(value), newPart).add(tuple, value));
    }
    for (OfKey<I, K> part : parts.values()) {
      untilItReturns(
          isPersistent ? List.of() : part.tuples, () -> handler.action().accept(part.key, part));
    }
  }

  /** Few handlers ask for the new or the expired values. */
  private <K> Function<K, List<I>> lazilyByKey(
      Function<? super I, ? extends K> key, Supplier<List<I>> values) {
    return new Function<>() {
      private @Nullable Map<K, List<I>> groups;

      @Override
      public List<I> apply(K keyValue) {
        if (groups == null) {
          Map<K, List<I>> found = new HashMap<>();
          for (I value : values.get()) {
            found.computeIfAbsent(key.apply(value), any -> new ArrayList<>()).add(value);
          }
          groups = found;
        }
        return Collections.unmodifiableList(groups.getOrDefault(keyValue, List.of()));
      }
    };
  }

  /** The part of a window that has one key. */
  private record OfKey<I, K>(
      K key,
      List<Tuple> tuples,
      List<I> values,
      Function<K, List<I>> added,
      Function<K, List<I>> expired,
      TupleWindow whole)
      implements Window<I> {
    void add(Tuple tuple, I value) {
      tuples.add(tuple);
      values.add(value);
    }

    @Override
    public List<I> get() {
      return Collections.unmodifiableList(values);
    }

    @Override
    public Iterator<I> getIter() {
      return get().iterator();
    }

    @Override
    public List<I> getNew() {
      return added.apply(key);
    }

    @Override
    public List<I> getExpired() {
      return expired.apply(key);
    }

    @Override
    public Long getStartTimestamp() {
      return whole.getStartTimestamp();
    }

    @Override
    public Long getEndTimestamp() {
      return whole.getEndTimestamp();
    }
  }

  /** Failing the tuples would not do: by event time, their replays come too late for the window. */
  private void untilItReturns(List<Tuple> anchors, Runnable handler) {
    long pause = FIRST_PAUSE_MILLIS;
    for (int tries = 1; ; tries++) {
      output.enter(anchors);
      try {
        plan.state.allOrNothing(handler);
        return;
      } catch (FailedException e) {
        output.report(e);
        if (isInATest && tries == TRIES_IN_A_TEST) {
          throw new IllegalStateException(
              "A window's handler failed %d times. In a worker it would run until it returns"
                  .formatted(tries),
              e);
        }
      } finally {
        output.leave();
      }
      if (!isInATest) {
        Utils.sleepNoSimulation(pause);
        pause = Math.min(2 * pause, LONGEST_PAUSE_MILLIS);
      }
    }
  }

  private Stream<I> read(Stream<Tuple> tuples) {
    return tuples.mapMulti(this::read);
  }

  private void read(Tuple tuple, Consumer<I> values) {
    if (TupleUtils.isTick(tuple)) {
      return;
    }
    I value;
    try {
      value = plan.schema.from(tuple);
    } catch (SchemaMismatchException e) {
      if (reported.add(tuple)) {
        output.collector().reportError(e);
      }
      return;
    }
    values.accept(value);
  }

  private final class Whole implements Window<I> {
    private final TupleWindow tuples;
    private @Nullable List<I> all;

    Whole(TupleWindow tuples) {
      this.tuples = tuples;
    }

    @Override
    public List<I> get() {
      if (all == null) {
        all = read(tuples.get().stream()).toList();
      }
      return all;
    }

    @Override
    public Iterator<I> getIter() {
      Iterator<Tuple> lazily =
          tuples instanceof TupleWindowIterImpl ? tuples.getIter() : tuples.get().iterator();
      return read(StreamSupport.stream(
              Spliterators.spliteratorUnknownSize(lazily, Spliterator.ORDERED), false))
          .iterator();
    }

    @Override
    public List<I> getNew() {
      return read(inMemory().getNew().stream()).toList();
    }

    @Override
    public List<I> getExpired() {
      return read(inMemory().getExpired().stream()).toList();
    }

    private TupleWindow inMemory() {
      if (isPersistent) {
        throw new UnsupportedOperationException(
            "Storm does not tell a persistent window which values are new or expired");
      }
      return tuples;
    }

    @Override
    public Long getStartTimestamp() {
      return tuples.getStartTimestamp();
    }

    @Override
    public Long getEndTimestamp() {
      return tuples.getEndTimestamp();
    }
  }
}
