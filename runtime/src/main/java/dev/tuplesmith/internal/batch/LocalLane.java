package dev.tuplesmith.internal.batch;

import dev.tuplesmith.TypedValues;
import dev.tuplesmith.internal.storm.host.Backlog;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * A lane to a bolt in the same worker. A batch enters the bolt's queue with its first value, and
 * takes more until the bolt gets to it. So no value ever waits for a batch to fill.
 */
final class LocalLane extends Lane {
  private final int size;
  private final Backlog backlog;
  private @Nullable Queued open;
  private int lastCount;

  LocalLane(Post post, int task, int size, Backlog backlog) {
    super(post, task);
    this.size = size;
    this.backlog = backlog;
  }

  /** A sender may fill its list again. A clone keeps the class, which a bolt may know. */
  @SuppressWarnings("unchecked")
  static List<Object> fixed(List<Object> values) {
    if (TypedValues.unwrap(values) != null) {
      return values;
    }
    return values instanceof ArrayList<Object> list
        ? (List<Object>) list.clone()
        : new ArrayList<>(values);
  }

  /** Returns whether it has become full. */
  synchronized boolean add(Tuple value) {
    Queued batch = open;
    boolean isNew = batch == null;
    if (batch == null) {
      batch = new Queued(Math.min(size, lastCount + 4));
      open = batch;
      send(post.tupleOf(task, batch));
    }
    batch.values.add(value);
    if (batch.values.size() == size) {
      open = null;
      backlog.add(size);
      return isFull();
    }
    return isNew && isFull();
  }

  @Override
  boolean isFull() {
    return super.isFull() || backlog.isFull();
  }

  @Override
  int sendGathered() {
    return 0;
  }

  private final class Queued extends Batch {
    final List<Tuple> values;

    Queued(int capacity) {
      values = new ArrayList<>(capacity);
    }

    @Override
    int unpack(Post post, Consumer<Tuple> receiver) {
      synchronized (LocalLane.this) {
        lastCount = values.size();
        if (open == this) {
          open = null;
        } else {
          backlog.remove(size);
        }
      }
      for (int i = 0; i < values.size(); i++) {
        receiver.accept(values.get(i));
      }
      return values.size();
    }
  }
}
