package dev.tuplesmith.topology;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** What {@link TopologyCheck} found. It is immutable, and the same for the same topology. */
public final class TopologyReport {
  private final List<Finding> findings;
  private final List<String> unchecked;

  TopologyReport(List<Finding> findings, List<String> unchecked) {
    this.findings = findings;
    this.unchecked = unchecked;
  }

  /** The faults that have not been waived. */
  public List<Finding> findings() {
    return findings;
  }

  /** A sentence for each thing that could not be checked. None of them is a fault. */
  public List<String> unchecked() {
    return unchecked;
  }

  /** This report without the findings that have this tag. */
  public TopologyReport waive(Finding.Tag tag) {
    return without(finding -> finding.tag() == tag);
  }

  /** This report without one component's findings that have this tag. */
  public TopologyReport waive(Finding.Tag tag, String component) {
    return without(finding -> finding.tag() == tag && component.equals(finding.component()));
  }

  private TopologyReport without(Predicate<Finding> waived) {
    return new TopologyReport(findings.stream().filter(waived.negate()).toList(), unchecked);
  }

  /**
   * Does nothing if there are no findings.
   *
   * @throws IllegalStateException if there are; the message lists them all
   */
  public void verify() {
    if (!findings.isEmpty()) {
      throw new IllegalStateException(faults());
    }
  }

  /** The findings, then what could not be checked, one to a line. */
  @Override
  public String toString() {
    return faults() + (unchecked.isEmpty() ? "" : "\nNot checked:" + lines(unchecked));
  }

  private String faults() {
    return switch (findings.size()) {
      case 0 -> "The topology check found no fault.";
      case 1 -> "The topology has 1 fault:" + lines(findings);
      default -> "The topology has " + findings.size() + " faults:" + lines(findings);
    };
  }

  private static String lines(List<?> items) {
    return items.stream().map(item -> "\n  " + item).collect(Collectors.joining());
  }
}
