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
  /** Storm may send it one more tuple for each emit. */
  private static final int EVENT_LOGGER = 1;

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

  private List<Integer> call(Supplier<List<Integer>> emit) {
    List<Integer> tasks;
    synchronized (turn) {
      tasks = emit.get();
    }
    ThreadBatches unflushed = batchesOfOtherThread();
    if (unflushed != null) {
      unflushed.flush(tasks.size() + EVENT_LOGGER);
    }
    return tasks;
  }

  private void run(Runnable emitDirect) {
    synchronized (turn) {
      emitDirect.run();
    }
    ThreadBatches unflushed = batchesOfOtherThread();
    if (unflushed != null) {
      unflushed.flush(1 + EVENT_LOGGER);
    }
  }

  private void tellTrees(Tuple input, Runnable tell) {
    synchronized (turn) {
      tell.run();
    }
    ThreadBatches unflushed = batchesOfOtherThread();
    if (unflushed != null) {
      unflushed.flush(Math.max(1, input.getMessageId().getAnchors().size()));
    }
  }

  /** A flush may wait for room in a queue, so it comes after the thread's turn. */
  private @Nullable ThreadBatches batchesOfOtherThread() {
    return Thread.currentThread() == executor ? null : batches;
  }

  @Override
  public void flush() {
    ThreadBatches unflushed = batchesOfOtherThread();
    if (unflushed != null) {
      unflushed.flush(1);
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
    tellTrees(input, () -> storms.ack(input));
  }

  @Override
  public void fail(Tuple input) {
    tellTrees(input, () -> storms.fail(input));
  }

  @Override
  public void resetTimeout(Tuple input) {
    tellTrees(input, () -> storms.resetTimeout(input));
  }
}
