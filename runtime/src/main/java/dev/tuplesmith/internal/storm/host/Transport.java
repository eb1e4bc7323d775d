package dev.tuplesmith.internal.storm.host;

import java.util.List;
import java.util.Random;
import org.apache.storm.task.GeneralTopologyContext;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/** Takes tuples from one worker to any task. Any thread may use it. */
public interface Transport {
  /** Of the whole topology, with Storm's own components and streams. */
  GeneralTopologyContext context();

  /** The same in all workers of a running topology, and another in any other. */
  long run();

  /** Those of this worker. */
  List<Integer> tasks();

  /** Null unless the task gets its values by reference, as one in this worker does. */
  @Nullable Backlog backlogOf(int task);

  /** Returns false, having sent nothing, if there is no room. */
  boolean offer(int task, Tuple tuple);

  /** For the calling thread. */
  Random random();
}
