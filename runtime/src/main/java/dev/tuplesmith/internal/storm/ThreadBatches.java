package dev.tuplesmith.internal.storm;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.storm.Config;
import org.apache.storm.daemon.worker.WorkerState;
import org.apache.storm.executor.Executor;
import org.apache.storm.executor.bolt.BoltOutputCollectorImpl;
import org.apache.storm.task.IOutputCollector;
import org.apache.storm.utils.JCQueue;
import org.apache.storm.utils.ObjectReader;
import org.jspecify.annotations.Nullable;

/**
 * Flushes the batches that a worker's queues keep for the calling thread. The collector's own
 * {@code flush} will not do: it goes by marks that all of an executor's threads share, and one
 * thread's flush clears the marks of another's batches. Pinned by {@code OtherThreadsTest}.
 */
final class ThreadBatches {
  private final IOutputCollector collector;

  // Found on first use, so a bolt with no threads needs none of this. A race only repeats the work.
  private volatile @Nullable Runnable flusher;

  ThreadBatches(IOutputCollector collector) {
    this.collector = collector;
  }

  static boolean areUsed(Map<String, Object> conf) {
    return ObjectReader.getInt(conf.get(Config.TOPOLOGY_PRODUCER_BATCH_SIZE), 1) > 1
        || ObjectReader.getInt(conf.get(Config.TOPOLOGY_TRANSFER_BATCH_SIZE), 1) > 1;
  }

  /** Storm's flush moves only what has room, but at least one tuple. So each tuple gets one. */
  void flush(int tuples) {
    Runnable known = flusher;
    if (known == null) {
      WorkerState worker =
          workerBehind(collector, Collections.newSetFromMap(new IdentityHashMap<>()));
      known = worker == null ? collector::flush : flusherOf(worker);
      flusher = known;
    }
    for (int i = 0; i < tuples; i++) {
      known.run();
    }
  }

  private static Runnable flusherOf(WorkerState worker) {
    Set<JCQueue> queues = Set.copyOf(worker.getLocalReceiveQueues().values());
    return () -> {
      try {
        for (JCQueue queue : queues) {
          queue.flush();
        }
        worker.flushRemotes();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new IllegalStateException("Interrupted while waiting for room in Storm's queues", e);
      }
    };
  }

  /** Looks through any wrappers. Null for a collector that is no worker's, such as a test's. */
  private static @Nullable WorkerState workerBehind(Object collector, Set<Object> seen) {
    if (collector instanceof BoltOutputCollectorImpl
        && Insides.read(BoltOutputCollectorImpl.class, "executor", collector)
            instanceof Executor executor) {
      return executor.getWorkerData();
    }
    return Stream.<Class<?>>iterate(collector.getClass(), Objects::nonNull, Class::getSuperclass)
        .flatMap(type -> Stream.of(type.getDeclaredFields()))
        .filter(field -> IOutputCollector.class.isAssignableFrom(field.getType()))
        .map(field -> Insides.read(field, collector))
        .filter(Objects::nonNull)
        .filter(seen::add)
        .map(inner -> workerBehind(inner, seen))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }
}
