package dev.tuplesmith.topology;

import dev.tuplesmith.TypedStream;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where an outlet emits: a stream and, once one is chosen for a direct stream, a task. */
record Destination<T>(TypedStream<T> stream, @Nullable Integer chosenTask) implements Serializable {
  String id() {
    return stream.id();
  }

  boolean isDirect() {
    return stream.isDirect();
  }

  List<Object> values(T value) {
    return stream.schema().values(value);
  }

  int task() {
    if (chosenTask == null) {
      throw new IllegalStateException("The " + stream + " needs a task. Pick one with toTask");
    }
    return chosenTask;
  }

  Destination<T> toTask(int taskId) {
    if (!isDirect()) {
      throw new IllegalStateException(
          "The " + stream + " is not direct, so its groupings pick the tasks. Declare it direct()");
    }
    return new Destination<>(stream, taskId);
  }
}
