package dev.tuplesmith.topology;

import java.io.Serializable;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * A task's collector, and the input that its automatic emits anchor to. It is serialized with its
 * bolt, so that outlets which the bolt keeps in fields still lead to it.
 */
final class BoltOutput implements Serializable {
  private static final long serialVersionUID = 1;

  private transient volatile @Nullable OutputCollector collector;

  // Neither is volatile: a thread finds itself here only if it wrote both, and has not yet left.
  private transient @Nullable Thread handlingThread;
  private transient @Nullable Tuple input;

  void connect(OutputCollector taskCollector) {
    collector = taskCollector;
  }

  OutputCollector collector() {
    OutputCollector connected = collector;
    if (connected == null) {
      throw new IllegalStateException(
          "The bolt has not been prepared. Emit and ack from its handlers and hooks, not from define");
    }
    return connected;
  }

  void enter(Tuple tuple) {
    input = tuple;
    handlingThread = Thread.currentThread();
  }

  void leave() {
    handlingThread = null;
    input = null;
  }

  /** The input that the calling thread is handling automatically, if any. */
  @Nullable Tuple currentInput() {
    return handlingThread == Thread.currentThread() ? input : null;
  }
}
