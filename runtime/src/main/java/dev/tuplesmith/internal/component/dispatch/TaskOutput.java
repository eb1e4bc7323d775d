package dev.tuplesmith.internal.component.dispatch;

import dev.tuplesmith.internal.storm.ThreadSafeCollector;
import java.io.Serializable;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.topology.FailedException;
import org.apache.storm.topology.ReportedFailedException;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * A bolt task's collector, and the inputs that its automatic emits anchor to. It is serialized with
 * its bolt, so that outlets which the bolt keeps in fields still lead to it.
 */
public final class TaskOutput implements Serializable {
  private static final long serialVersionUID = 1;

  private transient volatile @Nullable OutputCollector collector;

  // Neither is volatile: a thread finds itself here only if it wrote both, and has not yet left.
  private transient @Nullable Thread handlingThread;
  private transient @Nullable Collection<Tuple> inputs;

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

  /** A plain {@code FailedException} asks for no report. */
  public void report(FailedException failure) {
    if (failure instanceof ReportedFailedException) {
      collector().reportError(failure);
    }
  }

  public void enter(Tuple input) {
    enter(List.of(input));
  }

  public void enter(Collection<Tuple> anchors) {
    inputs = anchors;
    handlingThread = Thread.currentThread();
  }

  public void leave() {
    handlingThread = null;
    inputs = null;
  }

  /** What the calling thread is handling automatically, if anything. */
  @Nullable Collection<Tuple> currentInputs() {
    return handlingThread == Thread.currentThread() ? inputs : null;
  }
}
