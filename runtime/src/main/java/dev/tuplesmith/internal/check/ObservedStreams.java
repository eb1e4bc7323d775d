package dev.tuplesmith.internal.check;

import static java.util.Objects.requireNonNull;

import com.esotericsoftware.kryo.Serializer;
import dev.tuplesmith.internal.check.report.Findings;
import dev.tuplesmith.internal.check.report.Found;
import dev.tuplesmith.internal.check.types.KryoSlot;
import dev.tuplesmith.internal.check.types.KryoTypes;
import dev.tuplesmith.internal.check.types.ObservedFit;
import dev.tuplesmith.internal.graph.Component;
import dev.tuplesmith.internal.graph.Place;
import dev.tuplesmith.internal.graph.Subscription;
import dev.tuplesmith.internal.graph.Wiring;
import dev.tuplesmith.internal.survey.files.SeenStream;
import dev.tuplesmith.internal.survey.files.SeenValues;
import dev.tuplesmith.internal.survey.files.Tally;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/** Checks the tuples that a survey saw on untyped streams against their fields and against Kryo. */
final class ObservedStreams {
  private final Wiring wiring;
  private final KryoTypes types;
  private final Findings findings;

  ObservedStreams(Wiring wiring, KryoTypes types, Findings findings) {
    this.wiring = wiring;
    this.types = types;
    this.findings = findings;
  }

  /** Takes the test of whether an output's tuples are sure to leave their worker. */
  void run(Predicate<Place> leaves) {
    for (Component source : wiring.components()) {
      for (String stream : source.streams().keySet()) {
        List<Subscription> readers = wiring.subscribersOf(source.id(), stream);
        SeenStream seen = readers.isEmpty() ? null : findings.seenOn(readers.get(0));
        if (seen != null) {
          Place output = Place.output(source.id(), stream);
          checkLengths(output, seen);
          for (String field : seen.fields()) {
            checkClasses(
                output.at(field), seen.field(field), KryoSlot.BY_CLASS, leaves.test(output));
          }
        }
      }
    }
  }

  /** An untyped bolt never notices a value too many, and may not read the one that is missing. */
  private void checkLengths(Place output, SeenStream seen) {
    boolean isReadTyped =
        wiring.subscribersOf(seen.component(), seen.id()).stream()
            .anyMatch(
                input ->
                    requireNonNull(wiring.component(input.bolt())).readings().stream()
                        .anyMatch(reading -> reading.covers(input.toInput())));
    for (Tally length : seen.wrongLengths()) {
      findings.observed(
          "WRONG_LENGTH",
          isReadTyped,
          output,
          "%d of %d tuples had %s values for the fields %s, and no schema reads those. Emit one value for each field."
              .formatted(length.count(), seen.tuples(), length.name(), seen.fields()));
    }
  }

  private void checkClasses(Place place, SeenValues values, KryoSlot slot, boolean leaves) {
    for (Tally seen : values.classes()) {
      Class<?> type = ObservedFit.classOf(seen).orElse(null);
      if (type == null) {
        findings.unchecked(
            place, "the survey saw a " + seen.name() + ", which is not on this class path.");
        continue;
      }
      types.flawOfExactly(type, slot).ifPresent(flaw -> report(place, flaw, leaves));
      types.serializerOf(type, slot).ifPresent(owner -> checkParts(place, seen, owner, leaves));
    }
  }

  private void checkParts(Place place, Tally seen, Serializer<?> owner, boolean leaves) {
    for (Tally part : seen.children()) {
      KryoSlot.inside(owner, part)
          .ifPresent(slot -> checkClasses(place, new SeenValues(part), slot, leaves));
    }
  }

  private void report(Place place, KryoTypes.Flaw flaw, boolean leaves) {
    String problem =
        "%s The first such tuple that leaves its worker ends that worker. %s"
            .formatted(
                flaw.problem(),
                Objects.requireNonNullElse(
                    flaw.remedy(), "Use Config.registerSerialization, or type the stream."));
    findings.add(new Found("UNWRITABLE_TYPE", leaves, place, problem, flaw.culprit(), true));
  }
}
