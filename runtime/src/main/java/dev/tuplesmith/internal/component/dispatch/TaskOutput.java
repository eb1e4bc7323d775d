package dev.tuplesmith.internal.component.dispatch;

import dev.tuplesmith.internal.storm.ThreadSafeCollector;
import java.util.Map;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/** A bolt task's collector, and the input that its automatic emits anchor to. */
public class TaskOutput {
  private volatile @Nullable OutputCollector collector;

  // Neither is volatile: a thread finds itself here only if it wrote both, and has not yet left.
  private @Nullable Thread handlingThread;
  private @Nullable Tuple input;

  public void connect(OutputCollector taskCollector, Map<String, Object> conf) {
    collector = new ThreadSafeCollector(taskCollector, conf);
  }

  public OutputCollector collector() {
    OutputCollector connected = collector;
    if (connected == null) {
      throw new IllegalStateException(
          "The bolt has not been prepared. Emit and ack from its handlers and hooks, not from define");
    }
    return connected;
  }

  /** Whether Storm's collector anchors to the window any emit that names no anchor. */
  public boolean servesAWindow() {
    return false;
  }

  /** Whether the calling thread is in the handler of a window. */
  public boolean isInWindow() {
    return servesAWindow() && handlingThread == Thread.currentThread();
  }

  /** Takes null for a window. */
  void enter(@Nullable Tuple tuple) {
    input = tuple;
    handlingThread = Thread.currentThread();
  }

  void leave() {
    handlingThread = null;
    input = null;
  }

  /** The input that the calling thread is handling automatically, if any. */
  public @Nullable Tuple currentInput() {
    return handlingThread == Thread.currentThread() ? input : null;
  }
}
