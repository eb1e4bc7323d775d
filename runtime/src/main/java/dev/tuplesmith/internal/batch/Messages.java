package dev.tuplesmith.internal.batch;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The messages of a spout that are pending, and those that have failed and so are replayed alone.
 */
final class Messages {
  /**
   * Only a spout that never replays comes near this. One that is forgotten fails in a batch again.
   */
  private static final int MAX_FAILED = 100_000;

  /** The id that Storm has for a batch. */
  record Ids(List<Object> ids) {}

  /** A message whose value went to several tasks, and so is in several batches. */
  private static final class Spread {
    final Object id;
    int unacked;

    Spread(Object id, int batches) {
      this.id = id;
      unacked = batches;
    }
  }

  private final Set<Object> failed = new LinkedHashSet<>();
  private int pending;

  int pending() {
    return pending;
  }

  /** What stands for a message in each of so many batches. */
  static Object entryFor(Object id, int batches) {
    return batches > 1 ? new Spread(id, batches) : id;
  }

  /** Counts messages that begin, or that end outside a batch. */
  void count(int more) {
    pending += more;
  }

  boolean isReplay(Object id) {
    return !failed.isEmpty() && failed.remove(id);
  }

  /** The messages that are done, now that this batch is. */
  List<Object> acked(Ids batch) {
    List<Object> done = new ArrayList<>(batch.ids.size());
    for (Object entry : batch.ids) {
      if (!(entry instanceof Spread spread)) {
        done.add(entry);
      } else if (--spread.unacked == 0) {
        done.add(spread.id);
      }
    }
    pending -= done.size();
    return done;
  }

  /** The messages that fail with this batch, and had not yet with another. */
  List<Object> failed(Ids batch) {
    List<Object> lost = new ArrayList<>();
    for (Object entry : batch.ids) {
      if (!(entry instanceof Spread spread)) {
        lost.add(entry);
      } else if (spread.unacked > 0) {
        spread.unacked = 0;
        lost.add(spread.id);
      }
    }
    pending -= lost.size();
    failed.addAll(lost);
    for (Iterator<Object> oldest = failed.iterator(); failed.size() > MAX_FAILED; oldest.remove()) {
      oldest.next();
    }
    return lost;
  }
}
