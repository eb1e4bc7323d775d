package dev.tuplesmith.internal.check.report;

import dev.tuplesmith.internal.graph.Place;
import dev.tuplesmith.internal.graph.Subscription;
import dev.tuplesmith.internal.survey.files.Observations;
import dev.tuplesmith.internal.survey.files.SeenStream;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects what the checks find. Two checks that say the same thing say it once. */
public final class Findings {
  private final Map<String, Found> found = new LinkedHashMap<>();
  private final Set<String> unchecked = new LinkedHashSet<>();
  private final Set<Place> meant = new HashSet<>();
  private final Spelling spelling = new Spelling();
  private final Observations survey;

  public Findings(Observations survey) {
    this.survey = survey;
  }

  /** What the survey saw on an input, if it is untyped. */
  public @Nullable SeenStream seenOn(Subscription input) {
    return input.schema() == null
        ? survey.find(input.source(), input.stream(), input.fields().toList())
        : null;
  }

  /** What the survey saw on an output while it had these fields, typed or not. */
  public @Nullable SeenStream seenOn(Place output, List<String> fields) {
    return survey.find(
        Objects.requireNonNull(output.component()),
        Objects.requireNonNull(output.stream()),
        fields);
  }

  /** The topology crashes, stalls or gives a wrong result. */
  public void fault(String tag, Place place, String problem) {
    add(tag, true, place, problem);
  }

  /** The topology may work, but looks like a mistake. */
  public void warning(String tag, Place place, String problem) {
    add(tag, false, place, problem);
  }

  public void add(String tag, boolean fatal, Place place, String problem) {
    add(new Found(tag, fatal, place, problem, List.of(place, problem)));
  }

  /** It rests on what a survey saw. */
  public void observed(String tag, boolean fatal, Place place, String problem) {
    add(new Found(tag, fatal, place, problem, List.of(place, problem), true));
  }

  public void add(Found finding) {
    found.merge(finding.toString(), finding, (first, next) -> first.fatal() ? first : next);
  }

  public void unchecked(Place place, String reason) {
    unchecked.add(place + ": " + reason);
  }

  /** Notes a stream that a faulty subscription was probably meant for. */
  public void meant(Place output) {
    meant.add(output);
  }

  public boolean wasMeant(Place output) {
    return meant.contains(output);
  }

  public Spelling spelling() {
    return spelling;
  }

  public List<Found> found() {
    return List.copyOf(found.values());
  }

  public List<String> unchecked() {
    return List.copyOf(unchecked);
  }
}
