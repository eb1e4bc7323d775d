package dev.tuplesmith.internal.harness.watch;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a component did wrong, kept until the test's thread can be told: it may catch what its
 * collector throws, or call it from a thread of its own. Each fault is reported once.
 */
public final class Faults {
  private static final int MAX_SHOWN = 10;

  private final List<String> found = new ArrayList<>();
  private final List<RuntimeException> thrown = new ArrayList<>();

  public synchronized void add(String fault) {
    found.add(fault);
  }

  public synchronized void addThrown(RuntimeException refusal) {
    thrown.add(refusal);
  }

  /** Drops what the test sees anyway, as this exception or one of its causes. */
  public synchronized void reachedTheTest(Throwable exception) {
    Stream.iterate(exception, Objects::nonNull, Throwable::getCause).forEach(thrown::remove);
  }

  public synchronized void report() {
    List<String> faults =
        Stream.concat(
                thrown.stream().map(e -> "An emit was refused: " + e.getMessage()), found.stream())
            .distinct()
            .toList();
    if (faults.isEmpty()) {
      return;
    }
    String shown = faults.stream().limit(MAX_SHOWN).collect(Collectors.joining("\n"));
    int more = faults.size() - MAX_SHOWN;
    AssertionError error =
        new AssertionError(
            more > 0 ? shown + "\nAnd " + more + " more." : shown,
            thrown.isEmpty() ? null : thrown.get(0));
    found.clear();
    thrown.clear();
    throw error;
  }
}
