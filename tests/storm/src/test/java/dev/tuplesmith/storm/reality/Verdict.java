package dev.tuplesmith.storm.reality;

import static dev.tuplesmith.storm.reality.Symptom.Kind.BOLT_THROWS;
import static dev.tuplesmith.storm.reality.Symptom.Kind.EMPTY_JOIN;
import static dev.tuplesmith.storm.reality.Symptom.Kind.GROUPER_THROWS;
import static dev.tuplesmith.storm.reality.Symptom.Kind.LOST;
import static dev.tuplesmith.storm.reality.Symptom.Kind.MISMATCH;
import static dev.tuplesmith.storm.reality.Symptom.Kind.MISSED_JOIN;
import static dev.tuplesmith.storm.reality.Symptom.Kind.NO_START;
import static dev.tuplesmith.storm.reality.Symptom.Kind.SPLIT_BY_CHOICE;
import static dev.tuplesmith.storm.reality.Symptom.Kind.SPLIT_KEY;
import static dev.tuplesmith.storm.reality.Symptom.Kind.UNWRITABLE;

import dev.tuplesmith.storm.reality.Scenario.Input;
import dev.tuplesmith.storm.reality.Scenario.Option;
import dev.tuplesmith.storm.reality.Symptom.Kind;
import dev.tuplesmith.topology.Finding;
import dev.tuplesmith.topology.TopologyReport;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the check says of a scenario, beside what happens when it runs. */
record Verdict(Scenario scenario, TopologyReport report, List<Symptom> symptoms) {
  boolean passes() {
    return report.findings().isEmpty();
  }

  List<Symptom> harm() {
    return symptoms.stream()
        .filter(symptom -> symptom.kind() != EMPTY_JOIN && symptom.kind() != SPLIT_BY_CHOICE)
        .toList();
  }

  /** The harm in a topology that passed, less what its report said that it could not rule out. */
  List<Symptom> surprises() {
    return passes() ? harm().stream().filter(symptom -> !isAdmitted(symptom)).toList() : List.of();
  }

  List<Finding> falseAlarms() {
    return report.findings().stream().filter(fault -> !isShown(fault) && !isHidden(fault)).toList();
  }

  boolean isShown(Finding fault) {
    return symptoms.stream()
        .filter(symptom -> signsOf(fault).contains(symptom.kind()))
        .anyMatch(
            symptom ->
                fault.source() == null
                    || symptom.sources().isEmpty()
                    || symptom.sources().contains(fault.source()));
  }

  private Set<Kind> signsOf(Finding fault) {
    return switch (fault.tag()) {
      case MISSING_FIELD -> Set.of(MISMATCH, NO_START, LOST);
      // A key that does not fit its grouping's type is hashed as null, away from its equals.
      case TYPE_MISMATCH ->
          scenario.input(fault.source()).grouping() == Scenario.Grouping.BY_READ_KEY
              ? Set.of(MISMATCH, LOST, SPLIT_KEY)
              : Set.of(MISMATCH, LOST);
      case NULLABLE_FIELD -> Set.of(MISMATCH, LOST);
      case NO_HANDLER, AMBIGUOUS_HANDLER, WINDOW_SETTING -> Set.of(NO_START);
      case GROUPING_FIELD -> Set.of(GROUPER_THROWS);
      case UNSTABLE_KEY -> Set.of(SPLIT_KEY, SPLIT_BY_CHOICE);
      case TIMESTAMP_FIELD -> Set.of(BOLT_THROWS, LOST);
      case UNWRITABLE_TYPE -> Set.of(UNWRITABLE);
      case JOIN_FIELD -> Set.of(MISSED_JOIN, EMPTY_JOIN, BOLT_THROWS);
      default -> Set.of();
    };
  }

  /**
   * A bolt that does not start shows nothing else, and a join with no pairs emits nothing. A key
   * that does not fit its reader's type is hashed as null, so it cannot be split.
   */
  private boolean isHidden(Finding fault) {
    Set<Kind> signs = signsOf(fault);
    if (fault.tag() == Finding.Tag.UNSTABLE_KEY) {
      return has(NO_START) || hasKeyThatDoesNotFit();
    } else if (signs.contains(UNWRITABLE) && Scenario.BOLT.equals(fault.component())) {
      return has(NO_START) || has(BOLT_THROWS) || has(EMPTY_JOIN) || has(MISSED_JOIN);
    }
    return has(NO_START) && (signs.contains(MISMATCH) || signs.contains(BOLT_THROWS));
  }

  private boolean hasKeyThatDoesNotFit() {
    return symptoms.stream()
        .anyMatch(symptom -> symptom.kind() == MISMATCH && symptom.detail().contains("field key"));
  }

  private boolean has(Kind kind) {
    return symptoms.stream().anyMatch(symptom -> symptom.kind() == kind);
  }

  /** An admission counts only for its own input, and only for the harm that it speaks of. */
  private boolean isAdmitted(Symptom symptom) {
    List<Input> inputs =
        scenario.inputs().stream()
            .filter(
                input ->
                    symptom.sources().contains(input.source())
                        || symptom.sources().contains(Scenario.BOLT))
            .toList();
    boolean untyped = inputs.stream().anyMatch(input -> !input.typed());
    return switch (symptom.kind()) {
      case NO_START, GROUPER_THROWS, CHANGED, EMPTY_JOIN, SPLIT_BY_CHOICE -> false;
      case SPLIT_KEY ->
          untyped
              || says(inputs, "UNSTABLE_KEY|hash")
              || (hasKeyThatDoesNotFit() && says(inputs, "depends on the value"));
      case MISSED_JOIN -> untyped || says(inputs, "JOIN_FIELD|join");
      case UNWRITABLE ->
          (untyped && !(scenario.has(Option.FIELD_TYPES) && scenario.has(Option.REGISTERED)))
              || (!needsNoMoreRegistrations() && says(inputs, "UNWRITABLE_TYPE|Kryo"))
              || isOfUnforeseenSubclass(symptom, inputs);
      case MISMATCH ->
          !symptom.detail().contains("expected the field")
              && (untyped || says(inputs, "depends on the value"));
      case BOLT_THROWS -> untyped || says(inputs, "must hold a Long");
      // Then that one is judged. An untyped input may also hold the watermark back for the others.
      case LOST ->
          has(MISMATCH)
              || has(BOLT_THROWS)
              || (scenario.consumer().hasEventTime()
                  && says(scenario.inputs(), "untyped|depends on the value"));
    };
  }

  /** Without a survey, the check says nothing of a class that merely is not final. */
  private boolean isOfUnforeseenSubclass(Symptom symptom, List<Input> inputs) {
    return !scenario.has(Option.REGISTERED)
        && inputs.stream()
            .anyMatch(
                input ->
                    input.typed() && input.sent().schema() == Hierarchies_OfAnyAnimalTuple.SCHEMA)
        && symptom.detail().contains(Hierarchies.Cat.class.getName() + " is left to Kryo");
  }

  /** Typed frames are sent, and Kryo knows every class that they leave to it. */
  private boolean needsNoMoreRegistrations() {
    return scenario.has(Option.REGISTERED)
        && !scenario.has(Option.ENCRYPTED)
        && scenario.consumer() != Scenario.Consumer.JOIN;
  }

  private boolean says(List<Input> inputs, String words) {
    return admissions()
        .filter(Pattern.compile(words).asPredicate())
        .anyMatch(
            line -> inputs.stream().anyMatch(input -> line.contains("'" + input.source() + "'")));
  }

  private Stream<String> admissions() {
    return report.toString().lines();
  }

  @Override
  public String toString() {
    return scenario + "\n" + report + "\nWhat happened: " + symptoms.stream().distinct().toList();
  }
}
