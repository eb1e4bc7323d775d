package dev.tuplesmith.internal.check;

import dev.tuplesmith.internal.check.report.Findings;
import dev.tuplesmith.internal.check.report.Place;
import dev.tuplesmith.internal.check.report.Tag;
import dev.tuplesmith.internal.check.wiring.Component;
import dev.tuplesmith.internal.check.wiring.Subscription;
import dev.tuplesmith.internal.check.wiring.Wiring;
import dev.tuplesmith.internal.declaration.Reading;
import dev.tuplesmith.internal.declaration.Routing;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Works out the schema that a bolt reads each input as, and checks that the input fits it. */
final class ReadCheck {
  private final Component bolt;
  private final List<Subscription> inputs;
  private final Findings findings;

  ReadCheck(Wiring wiring, Component bolt, Findings findings) {
    this.bolt = bolt;
    inputs = wiring.inputsOf(bolt);
    this.findings = findings;
  }

  void run() {
    if (bolt.dispatches()) {
      Routing routing =
          new Routing(bolt.readings(), inputs.stream().map(Subscription::toInput).toList());
      inputs.forEach(input -> checkHandler(routing, input));
    } else if (bolt.silence() == null) {
      inputs.forEach(this::checkReadings);
    }
    for (Reading reading : bolt.readings()) {
      if (!inputs.isEmpty()
          && inputs.stream().map(Subscription::toInput).noneMatch(reading::covers)) {
        reportIdle(reading);
      }
    }
  }

  private void checkHandler(Routing routing, Subscription input) {
    Routing.Route route = routing.route(input.toInput());
    String problem = routing.problem(input.toInput(), route);
    if (route instanceof Routing.Handled handled) {
      new SchemaFit(input, findings).check(handled.handler().schema());
    } else if (route instanceof Routing.Unhandled unhandled && unhandled.misfits().size() == 1) {
      new SchemaFit(input, findings).check(unhandled.misfits().get(0).schema());
    } else if (problem != null) {
      Tag tag = route instanceof Routing.Ambiguous ? Tag.AMBIGUOUS_HANDLER : Tag.NO_HANDLER;
      findings.fault(tag, input.place(), problem + ".");
    }
  }

  private void checkReadings(Subscription input) {
    List<Reading> covering = Routing.narrowest(bolt.readings(), input.toInput());
    covering.forEach(reading -> new SchemaFit(input, findings).check(reading.schema()));
    if (covering.isEmpty() && !input.isStormsOwn()) {
      findings.unchecked(
          bolt.readings().isEmpty() ? Place.of(bolt.id()) : input.place(),
          "the bolt does not say which fields it reads.");
    }
  }

  /**
   * A bolt may be able to read more than this topology gives it, so only a near miss is a fault.
   */
  private void reportIdle(Reading reading) {
    String hint =
        hint(reading.source(), Subscription::source, Reading::source)
            + hint(reading.stream(), Subscription::stream, Reading::stream);
    String problem = "it reads " + reading + ", but has no such input.";
    if (hint.isEmpty()) {
      findings.unchecked(Place.of(bolt.id()), problem);
    } else {
      findings.fault(Tag.MISSPELT_SOURCE, Place.of(bolt.id()), problem + hint);
    }
  }

  /** Suggests only an id that no reading has spelt right. */
  private String hint(
      @Nullable String id,
      Function<Subscription, String> ofInput,
      Function<Reading, @Nullable String> ofReading) {
    List<String> ids = inputs.stream().map(ofInput).toList();
    if (id == null || ids.contains(id)) {
      return "";
    }
    Set<String> named =
        bolt.readings().stream()
            .map(ofReading)
            .filter(Objects::nonNull)
            .collect(Collectors.toSet());
    return findings
        .spelling()
        .hint(id, ids.stream().filter(each -> !named.contains(each)).toList());
  }
}
