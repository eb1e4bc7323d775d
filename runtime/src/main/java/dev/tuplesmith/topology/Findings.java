package dev.tuplesmith.topology;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Collects what the checks find. Two checks that say the same thing say it once. */
final class Findings {
  private final Map<String, Finding> faults = new LinkedHashMap<>();
  private final Set<String> unchecked = new LinkedHashSet<>();
  private final Spelling spelling = new Spelling();

  void fault(Finding.Tag tag, Place place, String problem) {
    Finding finding = new Finding(tag, place, problem);
    faults.putIfAbsent(finding.toString(), finding);
  }

  void unchecked(Place place, String reason) {
    unchecked.add(place + ": " + reason);
  }

  Spelling spelling() {
    return spelling;
  }

  TopologyReport toReport() {
    return new TopologyReport(List.copyOf(faults.values()), List.copyOf(unchecked));
  }
}
