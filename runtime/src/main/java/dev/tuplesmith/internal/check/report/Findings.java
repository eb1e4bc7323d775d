package dev.tuplesmith.internal.check.report;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Collects what the checks find. Two checks that say the same thing say it once. */
public final class Findings {
  private final Map<String, Found> faults = new LinkedHashMap<>();
  private final Set<String> unchecked = new LinkedHashSet<>();
  private final Spelling spelling = new Spelling();

  public void fault(Tag tag, Place place, String problem) {
    Found finding = new Found(tag, place, problem);
    faults.putIfAbsent(finding.toString(), finding);
  }

  public void unchecked(Place place, String reason) {
    unchecked.add(place + ": " + reason);
  }

  public Spelling spelling() {
    return spelling;
  }

  public List<Found> faults() {
    return List.copyOf(faults.values());
  }

  public List<String> unchecked() {
    return List.copyOf(unchecked);
  }
}
