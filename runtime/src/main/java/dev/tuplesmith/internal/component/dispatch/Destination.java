package dev.tuplesmith.internal.component.dispatch;

import dev.tuplesmith.TypedStream;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where an outlet emits: a stream and, once one is chosen for a direct stream, a task. */
public record Destination<T>(TypedStream<T> stream, @Nullable Integer chosenTask)
    implements Serializable {
  public Destination(TypedStream<T> stream) {
    this(stream, null);
  }

  public String id() {
    return stream.id();
  }

  public boolean isDirect() {
    return stream.isDirect();
  }

  public List<Object> values(T value) {
    return stream.schema().values(value);
  }

  public int task() {
    if (chosenTask == null) {
      throw new IllegalStateException("The " + stream + " needs a task. Pick one with toTask");
    }
    return chosenTask;
  }

  public Destination<T> toTask(int taskId) {
    if (!isDirect()) {
      throw new IllegalStateException(
          "The " + stream + " is not direct, so its groupings pick the tasks. Declare it direct()");
    }
    return new Destination<>(stream, taskId);
  }
}
