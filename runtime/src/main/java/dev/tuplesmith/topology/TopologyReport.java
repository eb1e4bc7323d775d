package dev.tuplesmith.topology;

import dev.tuplesmith.internal.check.report.Coverage;
import dev.tuplesmith.internal.check.report.Found;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * What {@link TopologyCheck} found: faults, which fail {@link #verify}, and warnings, which do not.
 * It is immutable, and the same for the same topology.
 */
public final class TopologyReport {
  private static final Logger LOG = LoggerFactory.getLogger(TopologyCheck.class);

  /** One for each place, so that waiving a cause in one place does not hide it in the others. */
  private final List<Found> found;

  private final List<String> unchecked;
  private final Coverage coverage;

  TopologyReport(List<Found> found, List<String> unchecked, Coverage coverage) {
    this.found = found;
    this.unchecked = unchecked;
    this.coverage = coverage;
  }

  /** The faults that have not been waived. A cause that shows in several places is listed once. */
  public List<Finding> findings() {
    return byCause(true);
  }

  /** What looks like a mistake but may work, unless it has been waived or made a fault. */
  public List<Finding> warnings() {
    return byCause(false);
  }

  /** A sentence for each thing that could not be checked. None of them is a fault. */
  public List<String> unchecked() {
    return unchecked;
  }

  /**
   * A sentence for each stream that a bolt subscribes to and that has no known schema. Its values
   * were not checked, so they may be of a class that Kryo cannot write.
   */
  public List<String> uncheckedStreams() {
    return coverage.skipped();
  }

  /** This report without the faults and warnings that have this tag. */
  public TopologyReport waive(Finding.Tag tag) {
    return waiveIf(finding -> finding.tag() == tag);
  }

  /** This report without one component's faults and warnings that have this tag. */
  public TopologyReport waive(Finding.Tag tag, String component) {
    return waiveIf(finding -> finding.tag() == tag && component.equals(finding.component()));
  }

  /** This report without the faults and warnings that pass a test, which is put to each place. */
  public TopologyReport waiveIf(Predicate<Finding> test) {
    return with(found.stream().filter(each -> !test.test(new Finding(List.of(each)))));
  }

  /** This report with every warning made a fault. */
  public TopologyReport failOnWarnings() {
    return failIf(warning -> true);
  }

  /** This report with the warnings that have this tag made faults. */
  public TopologyReport failOn(Finding.Tag tag) {
    return failIf(warning -> warning.tag() == tag);
  }

  /** This report with one component's warnings that have this tag made faults. */
  public TopologyReport failOn(Finding.Tag tag, String component) {
    return failIf(warning -> warning.tag() == tag && component.equals(warning.component()));
  }

  /** This report with the warnings that pass a test made faults. The test is put to each place. */
  public TopologyReport failIf(Predicate<Finding> test) {
    return with(
        found.stream().map(each -> test.test(new Finding(List.of(each))) ? each.asFault() : each));
  }

  /**
   * Logs this report if there is no fault: as a warning if it holds any, or else as information.
   *
   * @throws IllegalStateException if there is a fault; the message lists them all, and the warnings
   */
  public void verify() {
    if (!findings().isEmpty()) {
      throw new IllegalStateException(faultsAndWarnings());
    } else if (warnings().isEmpty()) {
      LOG.info("{}", this);
    } else {
      LOG.warn("{}", this);
    }
  }

  /** The faults, the warnings, then what was and was not checked, one to a line. */
  @Override
  public String toString() {
    return faultsAndWarnings()
        + "\n"
        + coverage
        + (unchecked.isEmpty() ? "" : "\nNot checked:" + lines(unchecked));
  }

  private TopologyReport with(Stream<Found> changed) {
    return new TopologyReport(changed.toList(), unchecked, coverage);
  }

  private List<Finding> byCause(boolean fatal) {
    return found.stream()
        .filter(each -> each.fatal() == fatal)
        .collect(
            Collectors.groupingBy(
                each -> List.of(each.tag(), each.cause()), LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(Finding::new)
        .toList();
  }

  private String faultsAndWarnings() {
    List<Finding> faults = findings();
    List<Finding> warnings = warnings();
    return (faults.isEmpty()
            ? "The topology check found no fault."
            : "The topology has " + counted(faults, "fault"))
        + (warnings.isEmpty() ? "" : "\nIt has " + counted(warnings, "warning"));
  }

  private static String counted(List<Finding> findings, String noun) {
    return findings.size() + " " + noun + (findings.size() == 1 ? ":" : "s:") + lines(findings);
  }

  private static String lines(List<?> items) {
    return items.stream().map(item -> "\n  " + item).collect(Collectors.joining());
  }
}
