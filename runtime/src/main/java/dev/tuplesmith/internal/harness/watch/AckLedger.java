package dev.tuplesmith.internal.harness.watch;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.storm.tuple.Tuple;

/** What became of each input, and the misuses that would corrupt Storm's tracking of it. */
public final class AckLedger {
  private final Consumer<String> faults;
  // Storm's tuples are equal by identity.
  private final Set<Tuple> pending = new LinkedHashSet<>();
  private final Set<Tuple> acked = new LinkedHashSet<>();
  private final Set<Tuple> failed = new LinkedHashSet<>();

  AckLedger(Consumer<String> faults) {
    this.faults = faults;
  }

  /** Hands an input to the bolt. If that throws, the test needs no second report of it. */
  public void track(Tuple input, Consumer<Tuple> bolt) {
    synchronized (this) {
      pending.add(input);
    }
    try {
      bolt.accept(input);
    } catch (RuntimeException | Error crash) {
      synchronized (this) {
        pending.remove(input);
      }
      throw crash;
    }
  }

  public synchronized void ack(Tuple input) {
    pending.remove(input);
    if (isTracked(input) && !acked.add(input)) {
      faults.accept(describe(input) + " was acked twice. The second ack undoes the first.");
    }
  }

  public synchronized void fail(Tuple input) {
    pending.remove(input);
    if (isTracked(input)) {
      failed.add(input);
    }
  }

  synchronized void anchor(Tuple input) {
    if (acked.contains(input)) {
      faults.accept(
          describe(input) + " was used as an anchor after its ack. Emit first, then ack.");
    }
  }

  public synchronized void requireNonePending() {
    for (Tuple input : pending) {
      faults.accept(
          describe(input)
              + " was never acked or failed. If the bolt means to hold it, use allowPending().");
    }
  }

  public synchronized List<Tuple> pending() {
    return List.copyOf(pending);
  }

  public synchronized List<Tuple> acked() {
    return List.copyOf(acked);
  }

  public synchronized List<Tuple> failed() {
    return List.copyOf(failed);
  }

  /** Ticks and the harness's checkpoints belong to no tree, so acking one does nothing. */
  private static boolean isTracked(Tuple input) {
    return !input.getMessageId().getAnchors().isEmpty();
  }

  private static String describe(Tuple input) {
    return "The input %s from '%s', stream '%s'"
        .formatted(TupleText.of(input), input.getSourceComponent(), input.getSourceStreamId());
  }
}
