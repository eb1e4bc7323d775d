package dev.tuplesmith.internal.check;

import dev.tuplesmith.Schema;
import dev.tuplesmith.internal.check.report.Findings;
import dev.tuplesmith.internal.check.report.Found;
import dev.tuplesmith.internal.check.types.Overrides;
import dev.tuplesmith.internal.graph.Component;
import dev.tuplesmith.internal.graph.Place;
import dev.tuplesmith.internal.graph.Wiring;
import org.apache.storm.generated.Bolt;

/** Warns of parts that take no part. It runs last, to skip what a fault has already explained. */
final class LooseEndsCheck {
  private final Wiring wiring;
  private final Findings findings;

  LooseEndsCheck(Wiring wiring, Findings findings) {
    this.wiring = wiring;
    this.findings = findings;
  }

  void run() {
    for (Component component : wiring.components()) {
      checkInputs(component);
      component.schemas().forEach((stream, schema) -> checkReaders(component, stream, schema));
      checkDefinitions(component);
    }
  }

  private void checkInputs(Component component) {
    Bolt bolt = wiring.topology().get_bolts().get(component.id());
    Place place = Place.of(component.id());
    if (bolt != null
        && bolt.get_common().get_inputs().isEmpty()
        && !findings.wasMeant(place)
        && !wiring.getsTicks(component)) {
      findings.warning(
          "NO_INPUT",
          place,
          "the bolt subscribes to nothing, so it gets no tuple. Give it a grouping.");
    }
  }

  private void checkReaders(Component source, String stream, Schema<?> schema) {
    Place place = Place.output(source.id(), stream);
    if (wiring.subscribersOf(source.id(), stream).isEmpty() && !findings.wasMeant(place)) {
      findings.warning(
          "UNREAD_STREAM",
          place,
          "no bolt subscribes to it, so each %s on it is dropped.".formatted(schema));
    }
  }

  private void checkDefinitions(Component component) {
    for (Object part : component.parts()) {
      Overrides.skippedParentOf(part.getClass())
          .ifPresent(
              skip -> {
                String problem =
                    "%s does not call super.define, so the outlets, handlers and hooks of %s never take effect."
                        .formatted(skip.child().getName(), skip.parent().getName());
                findings.add(
                    new Found("SKIPPED_DEFINE", false, Place.of(component.id()), problem, skip));
              });
    }
  }
}
