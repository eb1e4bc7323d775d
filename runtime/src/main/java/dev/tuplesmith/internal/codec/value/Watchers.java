package dev.tuplesmith.internal.codec.value;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;

/** Lets the test kit see what the runtime does, on any thread. In a worker, nobody watches. */
public final class Watchers<W> {
  // Weak, so that a harness which is never closed does not stay for good.
  private final Set<W> all = Collections.newSetFromMap(new WeakHashMap<>());
  private volatile boolean any;

  public synchronized void add(W watcher) {
    all.add(watcher);
    any = true;
  }

  public synchronized void remove(W watcher) {
    all.remove(watcher);
    any = !all.isEmpty();
  }

  public List<W> current() {
    return any ? copy() : List.of();
  }

  private synchronized List<W> copy() {
    return List.copyOf(all);
  }
}
