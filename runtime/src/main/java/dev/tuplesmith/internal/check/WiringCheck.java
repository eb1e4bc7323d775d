package dev.tuplesmith.internal.check;

import static org.apache.storm.spout.CheckpointSpout.CHECKPOINT_STREAM_ID;

import dev.tuplesmith.internal.check.report.Findings;
import dev.tuplesmith.internal.graph.Component;
import dev.tuplesmith.internal.graph.Partitioning;
import dev.tuplesmith.internal.graph.Place;
import dev.tuplesmith.internal.graph.Subscription;
import dev.tuplesmith.internal.graph.Wiring;
import dev.tuplesmith.internal.storm.Submission;
import java.util.List;
import java.util.Set;

/** Checks that each subscription names a stream that exists and can be subscribed to that way. */
final class WiringCheck {
  private final Wiring wiring;
  private final Findings findings;

  WiringCheck(Wiring wiring, Findings findings) {
    this.wiring = wiring;
    this.findings = findings;
  }

  void run() {
    String refusal = Submission.refusalOf(wiring.topology());
    if (refusal != null) {
      findings.fault("INVALID_TOPOLOGY", Place.TOPOLOGY, refusal);
    }
    wiring.dangling().forEach(this::reportDangling);
    for (Component component : wiring.components()) {
      if (component.silence() != null) {
        findings.unchecked(
            Place.of(component.id()), "its schemas are not known: " + component.silence() + ".");
      }
      for (String stream : component.streams().keySet()) {
        checkDirectness(wiring.subscribersOf(component.id(), stream));
      }
    }
  }

  private void reportDangling(Wiring.Dangling input) {
    if (wiring.exists(input.source())) {
      Component source = wiring.component(input.source());
      Set<String> streams = source == null ? Set.of() : source.streams().keySet();
      streams.forEach(stream -> findings.meant(Place.output(input.source(), stream)));
      findings.fault(
          "UNKNOWN_STREAM",
          input.place(),
          "there is no such stream. '%s' declares %s"
              .formatted(input.source(), findings.spelling().choices(input.stream(), streams)));
    } else if (!input.stream().equals(CHECKPOINT_STREAM_ID)) {
      findings
          .spelling()
          .nearest(input.source(), wiring.ids())
          .ifPresent(meant -> findings.meant(Place.output(meant, input.stream())));
      // In a stateful topology, Storm repeats the user's mistake on the checkpoint stream.
      findings.fault(
          "UNKNOWN_COMPONENT",
          input.place(),
          "there is no such component. The topology has "
              + findings.spelling().choices(input.source(), wiring.ids()));
    }
  }

  private void checkDirectness(List<Subscription> subscribers) {
    boolean allDirect = subscribers.stream().allMatch(WiringCheck::hasDirectGrouping);
    for (Subscription input : subscribers) {
      if (input.direct() == hasDirectGrouping(input)) {
        continue;
      }
      if (input.direct()) {
        findings.fault(
            "DIRECT_STREAM",
            input.place(),
            "the stream is direct, but the grouping is %s. Use directGrouping."
                .formatted(input.grouping()));
      } else if (allDirect && input.schema() == null) {
        // Storm never looks at the flag, so this works as long as the source calls emitDirect.
        findings.unchecked(
            input.place(),
            "the stream is not declared direct; it must be emitted on as if it were.");
      } else {
        findings.fault(
            "DIRECT_STREAM",
            input.place(),
            "the grouping is direct, but the stream is not. Declare it direct, or group otherwise.");
      }
    }
  }

  private static boolean hasDirectGrouping(Subscription input) {
    return input.grouping().rule() == Partitioning.Rule.BY_EMITTER;
  }
}
