package dev.tuplesmith.internal.check;

import static java.util.Objects.requireNonNull;

import com.esotericsoftware.kryo.Serializer;
import dev.tuplesmith.internal.check.report.Findings;
import dev.tuplesmith.internal.check.report.Found;
import dev.tuplesmith.internal.check.types.KryoSlot;
import dev.tuplesmith.internal.check.types.KryoTypes;
import dev.tuplesmith.internal.check.types.ObservedFit;
import dev.tuplesmith.internal.codec.Handover;
import dev.tuplesmith.internal.codec.value.Hooks;
import dev.tuplesmith.internal.graph.Component;
import dev.tuplesmith.internal.graph.Place;
import dev.tuplesmith.internal.graph.Subscription;
import dev.tuplesmith.internal.graph.Wiring;
import dev.tuplesmith.internal.survey.files.Note;
import dev.tuplesmith.internal.survey.files.SeenStream;
import dev.tuplesmith.internal.survey.files.SeenValues;
import dev.tuplesmith.internal.survey.files.Tally;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Checks the tuples that a survey saw against their fields and against Kryo. */
final class ObservedStreams {
  /**
   * Where a class was seen.
   *
   * @param path the way to it in a typed stream's value; empty in an untyped stream
   */
  private record Where(Place place, String path, boolean leaves) {
    Where then(Tally part) {
      String step =
          part.note() == Note.MEMBER
              ? "." + part.name()
              : part.note() == Note.KEYS ? "[key]" : "[]";
      return path.isEmpty() ? this : new Where(place, path + step, leaves);
    }
  }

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
            Where where = new Where(output.at(field), "", leaves.test(output));
            checkClasses(where, seen.field(field), KryoSlot.BY_CLASS);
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

  /** Empty, with a note, if the class is not at hand. */
  Optional<Class<?>> classOf(Place place, Tally seen) {
    Optional<Class<?>> type = ObservedFit.classOf(seen);
    if (type.isEmpty()) {
      findings.unchecked(
          place, "the survey saw a " + seen.name() + ", which is not on this class path.");
    }
    return type;
  }

  /** Judges a value that a typed stream leaves to Kryo. An open field could list its class. */
  void checkHandedOver(Place place, Tally seen, String path, boolean leaves, boolean isOpen) {
    checkClass(new Where(place, path, leaves), seen, KryoSlot.BY_CLASS, isOpen);
  }

  private void checkClasses(Where where, SeenValues values, KryoSlot slot) {
    values.classes().forEach(seen -> checkClass(where, seen, slot, false));
  }

  private void checkClass(Where where, Tally seen, KryoSlot slot, boolean isOpen) {
    Class<?> type = classOf(where.place, seen).orElse(null);
    if (type == null) {
      return;
    }
    Optional<KryoTypes.Flaw> flaw = types.flawOfExactly(type, slot);
    flaw.ifPresent(found -> report(where, found, isOpen));
    // What the advice is to register with JavaSerializer needs no registration for its parts.
    boolean isJavas = flaw.isPresent() && !where.path.isEmpty() && Hooks.suitsJava(type);
    Serializer<?> owner = types.serializerOf(type, slot).orElse(null);
    if (isJavas || (owner != null && Handover.isJavas(owner))) {
      checkSerializableParts(where, seen, type);
    } else if (owner != null) {
      Set<String> held =
          SeenValues.partsOf(seen).stream()
              .flatMap(part -> part.classes().stream())
              .map(Tally::name)
              .collect(Collectors.toSet());
      types.flawsOfFinalFields(type, owner).stream()
          .filter(missing -> !held.contains(missing.culprit().getTypeName()))
          .forEach(missing -> report(where, missing, false));
      for (Tally part : seen.children()) {
        KryoSlot.inside(owner, part)
            .ifPresent(inner -> checkClasses(where.then(part), new SeenValues(part), inner));
      }
    }
  }

  private void checkSerializableParts(Where where, Tally seen, Class<?> owner) {
    List<String> members = Hooks.writtenByJava(owner).map(Field::getName).toList();
    for (Tally part : seen.children()) {
      if (part.note() == Note.MEMBER
          ? !members.contains(part.name())
          : !Hooks.isJdks(owner) && !owner.isArray()) {
        continue;
      }
      for (Tally each : new SeenValues(part).classes()) {
        Class<?> type = classOf(where.place, each).orElse(String.class);
        Where inner = where.then(part);
        KryoTypes.flawInJava(type, type.getTypeName())
            .ifPresentOrElse(
                flaw -> report(inner, flaw, false),
                () -> checkSerializableParts(inner, each, type));
      }
    }
  }

  private void report(Where where, KryoTypes.Flaw flaw, boolean isOpen) {
    String problem =
        "%s%s The first such tuple that leaves its worker ends that worker. %s"
            .formatted(
                flaw.problem(),
                where.path.isEmpty() ? "" : " It stood in " + where.path + ".",
                adviceFor(flaw, !where.path.isEmpty(), isOpen));
    findings.add(
        new Found("UNWRITABLE_TYPE", where.leaves, where.place, problem, flaw.culprit(), true));
  }

  private static String adviceFor(KryoTypes.Flaw flaw, boolean isTyped, boolean isOpen) {
    Class<?> type = flaw.culprit();
    boolean isOnlyFields = Hooks.isOnlyFields(type);
    if (isOpen && isOnlyFields) {
      return "List it in @Subtypes.";
    } else if (flaw.remedy() != null) {
      return flaw.remedy();
    }
    return isTyped || (Hooks.any(type) && !Hooks.isJdks(type))
        ? Hooks.adviceFor(type) + "."
        : "Use Config.registerSerialization, or type the stream.";
  }
}
