package dev.tuplesmith.internal.check;

import dev.tuplesmith.internal.check.report.Findings;
import dev.tuplesmith.internal.component.Input;
import dev.tuplesmith.internal.component.Reading;
import dev.tuplesmith.internal.component.Routing;
import dev.tuplesmith.internal.graph.Component;
import dev.tuplesmith.internal.graph.Place;
import dev.tuplesmith.internal.graph.Subscription;
import dev.tuplesmith.internal.graph.Wiring;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.storm.generated.StreamInfo;
import org.apache.storm.tuple.Fields;
import org.jspecify.annotations.Nullable;

/** Works out the schema that a bolt reads each input as, and checks that the input fits it. */
final class ReadCheck {
  private final Wiring wiring;
  private final Component bolt;
  private final List<Subscription> inputs;
  private final Findings findings;

  ReadCheck(Wiring wiring, Component bolt, Findings findings) {
    this.wiring = wiring;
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
      checkFit(input, unhandled.misfits().get(0));
    } else if (problem != null) {
      boolean tie = route instanceof Routing.Ambiguous;
      findings.fault(
          tie ? "AMBIGUOUS_HANDLER" : "NO_HANDLER",
          input.place(),
          problem + "." + (tie ? "" : otherStream(input, bolt.readings())));
    }
  }

  private void checkReadings(Subscription input) {
    List<Reading> covering = Routing.narrowest(bolt.readings(), input.toInput());
    covering.forEach(reading -> checkFit(input, reading));
    if (covering.isEmpty() && !input.isStormsOwn()) {
      findings.unchecked(
          bolt.readings().isEmpty() ? Place.of(bolt.id()) : input.place(),
          "the bolt does not say which fields it reads.");
    }
  }

  /** The wrong stream is one mistake, however many fields it lacks. */
  private void checkFit(Subscription input, Reading reading) {
    List<String> missing = reading.missing(input.toInput());
    String advice = missing.isEmpty() ? "" : otherStream(input, List.of(reading));
    if (advice.isEmpty()) {
      new SchemaFit(input, findings).check(reading.schema());
    } else {
      findings.fault(
          "MISSING_FIELD",
          input.place().at(missing.get(0)),
          "%s needs %s, but the stream has only %s.%s"
              .formatted(
                  reading.schema(), missing.size() == 1 ? "it" : missing, input.fields(), advice));
    }
  }

  /** Suggests a stream of the same source that fits, and that the bolt does not have yet. */
  private String otherStream(Subscription input, List<Reading> readings) {
    Component source = wiring.component(input.source());
    if (source == null) {
      return "";
    }
    for (Map.Entry<String, StreamInfo> stream : source.streams().entrySet()) {
      String id = stream.getKey();
      Input other =
          new Input(source.id(), id, new Fields(stream.getValue().get_output_fields()), () -> null);
      if (readings.stream().anyMatch(reading -> reading.covers(other) && reading.fits(other))
          && wiring.subscribersOf(source.id(), id).stream()
              .noneMatch(taken -> taken.bolt().equals(bolt.id()))) {
        findings.meant(Place.output(source.id(), id));
        return " The stream '%s' of '%s' fits. Did you mean to name it in the grouping?"
            .formatted(id, source.id());
      }
    }
    return "";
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
      findings.fault("MISSPELT_SOURCE", Place.of(bolt.id()), problem + hint);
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
