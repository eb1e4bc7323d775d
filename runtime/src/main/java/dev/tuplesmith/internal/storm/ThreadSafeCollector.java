package dev.tuplesmith.internal.storm;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * Storm's collector, made fit for any thread. Calls take turns, since Storm updates an anchor's ack
 * value with no lock, and a lost update leaves the tree incomplete for good. What another thread
 * has sent is flushed at once, since Storm flushes only the executor's batches. Each overload is
 * passed on as it is, for Storm's wrappers tell them apart. Pinned by {@code OtherThreadsTest}.
 */
public final class ThreadSafeCollector extends OutputCollector {
  private final OutputCollector storms;
  private final Object turn = new Object();
  private final Thread executor = Thread.currentThread();
  private final @Nullable ThreadBatches batches;

  /** Must be called in {@code prepare}, on the executor's thread. */
  public ThreadSafeCollector(OutputCollector storms, Map<String, Object> conf) {
    super(storms);
    this.storms = storms;
    batches = ThreadBatches.areUsed(conf) ? new ThreadBatches(storms) : null;
  }

  private List<Integer> call(Supplier<List<Integer>> send) {
    List<Integer> tasks;
    synchronized (turn) {
      tasks = send.get();
    }
    flushOtherThread();
    return tasks;
  }

  private void run(Runnable send) {
    synchronized (turn) {
      send.run();
    }
    flushOtherThread();
  }

  /** It may wait for room in a queue, so it must not hold up the other threads. */
  private void flushOtherThread() {
    if (batches != null && Thread.currentThread() != executor) {
      batches.flush();
    }
  }

  @Override
  public void flush() {
    if (batches != null && Thread.currentThread() != executor) {
      batches.flush();
    } else {
      storms.flush();
    }
  }

  @Override
  public List<Integer> emit(String streamId, Collection<Tuple> anchors, List<Object> values) {
    return call(() -> storms.emit(streamId, anchors, values));
  }

  @Override
  public List<Integer> emit(String streamId, Tuple anchor, List<Object> values) {
    return call(() -> storms.emit(streamId, anchor, values));
  }

  @Override
  public List<Integer> emit(String streamId, List<Object> values) {
    return call(() -> storms.emit(streamId, values));
  }

  @Override
  public List<Integer> emit(Collection<Tuple> anchors, List<Object> values) {
    return call(() -> storms.emit(anchors, values));
  }

  @Override
  public List<Integer> emit(Tuple anchor, List<Object> values) {
    return call(() -> storms.emit(anchor, values));
  }

  @Override
  public List<Integer> emit(List<Object> values) {
    return call(() -> storms.emit(values));
  }

  @Override
  public void emitDirect(
      int taskId, String streamId, Collection<Tuple> anchors, List<Object> values) {
    run(() -> storms.emitDirect(taskId, streamId, anchors, values));
  }

  @Override
  public void emitDirect(int taskId, String streamId, Tuple anchor, List<Object> values) {
    run(() -> storms.emitDirect(taskId, streamId, anchor, values));
  }

  @Override
  public void emitDirect(int taskId, String streamId, List<Object> values) {
    run(() -> storms.emitDirect(taskId, streamId, values));
  }

  @Override
  public void emitDirect(int taskId, Collection<Tuple> anchors, List<Object> values) {
    run(() -> storms.emitDirect(taskId, anchors, values));
  }

  @Override
  public void emitDirect(int taskId, Tuple anchor, List<Object> values) {
    run(() -> storms.emitDirect(taskId, anchor, values));
  }

  @Override
  public void emitDirect(int taskId, List<Object> values) {
    run(() -> storms.emitDirect(taskId, values));
  }

  @Override
  public void ack(Tuple input) {
    run(() -> storms.ack(input));
  }

  @Override
  public void fail(Tuple input) {
    run(() -> storms.fail(input));
  }

  @Override
  public void resetTimeout(Tuple input) {
    run(() -> storms.resetTimeout(input));
  }
}
