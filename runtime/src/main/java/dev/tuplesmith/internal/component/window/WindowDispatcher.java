package dev.tuplesmith.internal.component.window;

import dev.tuplesmith.SchemaMismatchException;
import dev.tuplesmith.internal.component.dispatch.TaskOutput;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.storm.topology.FailedException;
import org.apache.storm.topology.ReportedFailedException;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.utils.TupleUtils;
import org.apache.storm.windowing.TupleWindow;
import org.apache.storm.windowing.Window;
import org.jspecify.annotations.Nullable;

/** One task of a typed windowed bolt: shows each window to its handlers, as values. */
public final class WindowDispatcher<I> {
  private final WindowPlan<I> plan;
  private final TaskOutput output;
  private final boolean isPersistent;

  /** A sliding window meets a tuple again and again. Storm's tuples are equal by identity. */
  private final Set<Tuple> reported =
      Collections.newSetFromMap(Collections.synchronizedMap(new WeakHashMap<>()));

  public WindowDispatcher(WindowPlan<I> plan, TaskOutput output, boolean isPersistent) {
    this.plan = plan;
    this.output = output;
    this.isPersistent = isPersistent;
  }

  public WindowPlan<I> plan() {
    return plan;
  }

  public void execute(TupleWindow window) {
    output.enter(isPersistent ? List.of() : window.get());
    try {
      plan.handlers().forEach(handler -> handler.accept(new Values(window)));
    } catch (FailedException e) {
      if (isPersistent) {
        // Its tuples may have been acked, so only a restart from the last checkpoint runs it again.
        throw e;
      } else if (e instanceof ReportedFailedException) {
        output.collector().reportError(e);
      }
      window.get().forEach(output.collector()::fail);
    } finally {
      output.leave();
    }
  }

  private Stream<I> read(Stream<Tuple> tuples) {
    return tuples.filter(tuple -> !TupleUtils.isTick(tuple)).mapMulti(this::read);
  }

  private void read(Tuple tuple, Consumer<I> values) {
    I value;
    try {
      value = plan.schema().from(tuple);
    } catch (SchemaMismatchException e) {
      if (reported.add(tuple)) {
        output.collector().reportError(e);
      }
      return;
    }
    values.accept(value);
  }

  private final class Values implements Window<I> {
    private final TupleWindow tuples;
    private @Nullable List<I> all;

    Values(TupleWindow tuples) {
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
      Iterator<Tuple> lazily = isPersistent ? tuples.getIter() : tuples.get().iterator();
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
