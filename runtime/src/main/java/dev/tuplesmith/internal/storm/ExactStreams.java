package dev.tuplesmith.internal.storm;

import java.lang.ref.WeakReference;
import org.apache.storm.task.GeneralTopologyContext;
import org.apache.storm.tuple.TupleImpl;
import org.jspecify.annotations.Nullable;

/**
 * Remembers streams that declare a schema's very fields, which spares Storm's two map lookups for
 * each tuple. Threads share it; a race or a taken slot only means that Storm is asked. Pinned by
 * {@code ReadingTest}.
 */
public final class ExactStreams {
  private static final int SLOTS = 64;

  private final @Nullable Known[] known = new Known[SLOTS];

  /** Weak, since a schema outlives the topologies of a local cluster. */
  private static final class Known extends WeakReference<GeneralTopologyContext> {
    final String component;
    final String stream;

    Known(TupleImpl tuple) {
      super(tuple.getContext());
      component = tuple.getSourceComponent();
      stream = tuple.getSourceStreamId();
    }
  }

  public boolean contains(TupleImpl tuple) {
    Known stream = known[slot(tuple)];
    return stream != null
        && stream.get() == tuple.getContext()
        && stream.component.equals(tuple.getSourceComponent())
        && stream.stream.equals(tuple.getSourceStreamId());
  }

  public void add(TupleImpl tuple) {
    int slot = slot(tuple);
    Known taken = known[slot];
    if (taken == null || taken.get() == null) {
      known[slot] = new Known(tuple);
    }
  }

  private static int slot(TupleImpl tuple) {
    return (tuple.getSourceTask() + tuple.getSourceStreamId().hashCode()) & (SLOTS - 1);
  }
}
