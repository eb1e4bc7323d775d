package dev.tuplesmith.internal.check;

import dev.tuplesmith.internal.check.report.Findings;
import dev.tuplesmith.internal.component.window.WindowTask;
import dev.tuplesmith.internal.graph.Component;
import dev.tuplesmith.internal.graph.Subscription;
import dev.tuplesmith.internal.graph.Wiring;
import org.apache.storm.topology.StatefulBoltExecutor;

/** Warns where a bolt works by key, but a key's tuples are dealt out among its tasks. */
final class SplitKeysCheck {
  private SplitKeysCheck() {}

  static void run(Wiring wiring, Component bolt, Findings findings) {
    int tasks = wiring.taskCountOf(bolt);
    for (Subscription input : wiring.inputsOf(bolt)) {
      if (tasks > 1 && !input.isStormsOwn() && input.grouping().shuffles() && worksByKey(bolt)) {
        findings.warning(
            "SPLIT_KEYS",
            input.place(),
            "the %s grouping deals a key's tuples out among %d tasks, each with state or windows of its own. Group by the key."
                .formatted(input.grouping(), tasks));
      }
    }
  }

  private static boolean worksByKey(Component bolt) {
    return bolt.part(StatefulBoltExecutor.class).isPresent()
        || bolt.parts().stream()
            .anyMatch(part -> part instanceof WindowTask<?> window && window.isKeyed());
  }
}
