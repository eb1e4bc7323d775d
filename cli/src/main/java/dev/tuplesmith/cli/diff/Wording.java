package dev.tuplesmith.cli.diff;

import dev.tuplesmith.cli.builds.Version;
import dev.tuplesmith.internal.type.Review;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Verdicts in words. */
public final class Wording {
  private Wording() {}

  public static List<String> of(List<Verdict> verdicts) {
    List<String> lines = new ArrayList<>();
    for (Verdict verdict : verdicts) {
      lines.add(heading(verdict));
      details(verdict).forEach(line -> lines.add("  " + line));
      Review review = verdict.review();
      if (review != null) {
        review.remarks().forEach(line -> lines.add("  " + line));
      }
    }
    long breaks = verdicts.stream().filter(Verdict::isBreak).count();
    lines.add(
        breaks == 0
            ? "No breaks."
            : "%d break%s: the new build would refuse stored tuples, or may lose their values."
                .formatted(breaks, breaks == 1 ? "" : "s"));
    return lines;
  }

  private static String heading(Verdict verdict) {
    String versions =
        Stream.of(verdict.older(), verdict.newer())
            .filter(Objects::nonNull)
            .map(Version::fingerprint)
            .distinct()
            .collect(Collectors.joining(" -> "));
    return "%s %s: %s%s"
        .formatted(
            verdict.schema(), versions, verdict.change(), verdict.isBreak() ? ", BREAK" : "");
  }

  private static List<String> details(Verdict verdict) {
    return switch (verdict.change()) {
      case UNCHANGED, UNSTORED -> List.of();
      case ADDED -> List.of("The old build cannot read it.");
      case REMOVED ->
          List.of(
              "The new build has no schema of this name, and cannot read what the old one stored.",
              "If its class moved, keep the name with @StreamSchema(name = ...).");
      case DROPPED ->
          List.of(
              "The old build reads this earlier version, but the new history no longer has it.");
      case CHANGED -> Stream.concat(forward(verdict).stream(), back(verdict).stream()).toList();
    };
  }

  private static List<String> forward(Verdict verdict) {
    List<String> lines = new ArrayList<>();
    if (!verdict.problems().isEmpty()) {
      lines.add("The new version cannot read all that the old one stored:");
      verdict.problems().forEach(problem -> lines.add("  " + problem));
    } else if (verdict.recorded()) {
      Review review = verdict.review();
      lines.add(
          review == null || review.remarks().isEmpty()
              ? "The new version reads all that the old one stored."
              : "The new version reads what the old one stored, apart from the places below.");
    }
    if (!verdict.recorded()) {
      lines.add(
          "The new build refuses the old version, because its history lacks it. Record the old"
              + " build, and build again.");
    }
    return lines;
  }

  /** The problems' remedies are for the newer schema, and so are left out here. */
  private static List<String> back(Verdict verdict) {
    List<String> problems = verdict.rollbackProblems();
    if (problems == null) {
      return List.of();
    }
    return List.of(
        problems.isEmpty()
            ? "To roll back, build the old version with the new one in its history. It then reads"
                + " all of it but the fields that it lacks."
            : "The old version cannot read all that the new one stores, even with it in its"
                + " history. Swap the arguments to see why.");
  }
}
