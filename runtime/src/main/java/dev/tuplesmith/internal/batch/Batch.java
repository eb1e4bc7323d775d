package dev.tuplesmith.internal.batch;

import dev.tuplesmith.internal.storm.SystemStreams;
import java.util.function.Consumer;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * Values on their way to one task, from any tasks of one worker and on any streams. It is the only
 * field of a tuple on a stream that Storm declares for every component, so a topology needs no new
 * one.
 */
abstract class Batch {
  /** Null for an ordinary tuple. */
  static @Nullable Batch in(Tuple tuple) {
    return tuple.getSourceStreamId().equals(SystemStreams.SYSTEM)
            && tuple.getValue(0) instanceof Batch batch
        ? batch
        : null;
  }

  /** Hands over each value in turn, as a tuple of its own. Returns how many there were. */
  abstract int unpack(Post post, Consumer<Tuple> receiver);

  /** No value, since some may be sensitive. */
  @Override
  public String toString() {
    return "a batch";
  }
}
