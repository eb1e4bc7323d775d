package dev.tuplesmith.internal.batch;

import java.util.List;

/** A task hook that is shown each value of a batched stream. Storm shows hooks only the batches. */
public interface ValueHook {
  void emitted(String stream, List<Object> values);
}
