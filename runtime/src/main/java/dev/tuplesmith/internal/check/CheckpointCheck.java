package dev.tuplesmith.internal.check;

import static org.apache.storm.spout.CheckpointSpout.CHECKPOINT_COMPONENT_ID;
import static org.apache.storm.spout.CheckpointSpout.CHECKPOINT_STREAM_ID;

import dev.tuplesmith.internal.check.report.Findings;
import dev.tuplesmith.internal.check.report.Found;
import dev.tuplesmith.internal.graph.Component;
import dev.tuplesmith.internal.graph.Place;
import dev.tuplesmith.internal.graph.Subscription;
import dev.tuplesmith.internal.graph.Wiring;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.storm.topology.StatefulBoltExecutor;

/**
 * Checks that checkpoints reach each stateful bolt, which handles no tuple until one has. A bolt
 * passes a checkpoint on only when it has had it from all of its sources.
 */
final class CheckpointCheck {
  private final Wiring wiring;
  private final Findings findings;

  /** For each bolt that no checkpoint passes, the sources that it waits for. */
  private final Map<String, SortedSet<String>> waiting = new HashMap<>();

  CheckpointCheck(Wiring wiring, Findings findings) {
    this.wiring = wiring;
    this.findings = findings;
  }

  void run() {
    // A subscription that leads nowhere has been reported, and would stop checkpoints too.
    if (!wiring.exists(CHECKPOINT_COMPONENT_ID) || !wiring.dangling().isEmpty()) {
      return;
    }
    passCheckpoint();
    for (Component bolt : wiring.components()) {
      if (waiting.containsKey(bolt.id()) && bolt.part(StatefulBoltExecutor.class).isPresent()) {
        report(bolt);
      }
    }
  }

  private void passCheckpoint() {
    for (Component bolt : wiring.components()) {
      waiting.put(
          bolt.id(),
          wiring.inputsOf(bolt).stream()
              .filter(input -> input.stream().equals(CHECKPOINT_STREAM_ID))
              .map(Subscription::source)
              .collect(Collectors.toCollection(TreeSet::new)));
    }
    Deque<String> passing = new ArrayDeque<>(List.of(CHECKPOINT_COMPONENT_ID));
    while (!passing.isEmpty()) {
      String source = passing.remove();
      waiting.remove(source);
      for (Subscription input : wiring.subscribersOf(source, CHECKPOINT_STREAM_ID)) {
        Set<String> awaited = waiting.get(input.bolt());
        if (awaited != null && awaited.remove(source) && awaited.isEmpty()) {
          passing.add(input.bolt());
        }
      }
    }
  }

  /** Walks upstream until the way ends or meets itself. */
  private void report(Component bolt) {
    Set<String> way = new LinkedHashSet<>();
    String at = bolt.id();
    while (way.add(at) && !awaitedBy(at).isEmpty()) {
      at = awaitedBy(at).first();
    }
    SortedSet<String> blockers =
        way.stream()
            .dropWhile(Predicate.not(at::equals))
            .collect(Collectors.toCollection(TreeSet::new));
    String why =
        awaitedBy(at).isEmpty()
            ? "'%s' has no input, and so passes none on. Subscribe it to a spout.".formatted(at)
            : "the bolts %s form a loop, and wait for one another. Break the loop, or lead it through a queue and a spout."
                .formatted(blockers);
    findings.add(
        new Found(
            "STALLED_STATE",
            true,
            Place.of(bolt.id()),
            "it is stateful, and handles no tuple until a checkpoint reaches it. But " + why,
            blockers));
    findings.meant(Place.of(at));
  }

  private SortedSet<String> awaitedBy(String bolt) {
    return waiting.getOrDefault(bolt, Collections.emptySortedSet());
  }
}
