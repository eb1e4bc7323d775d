package dev.tuplesmith.cli.port;

import static java.util.stream.Collectors.joining;

import dev.tuplesmith.cli.draft.Listing;
import dev.tuplesmith.cli.port.rewrite.Outcome;
import dev.tuplesmith.cli.port.rewrite.Rewriting;
import dev.tuplesmith.cli.port.schemas.Schemas;
import dev.tuplesmith.cli.port.source.SourceFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a port does, in words. */
record Report(
    Rewriting rewriting, Schemas schemas, List<Listing> listings, List<SourceFile> added) {
  List<String> lines() {
    List<String> lines = new ArrayList<>();
    lines.add(
        "Rewritten in %d files: %s, %s and %s."
            .formatted(
                rewriting.files().size(),
                count(Outcome.Kind.READ),
                count(Outcome.Kind.EMIT),
                count(Outcome.Kind.DECLARATION)));
    if (!added.isEmpty()) {
      lines.add(
          "New in %s: %s."
              .formatted(
                  added.get(0).path().getParent(),
                  added.stream()
                      .map(file -> file.name().replace(".java", ""))
                      .collect(joining(", "))));
    }
    List<Outcome> left =
        rewriting.outcomes().stream()
            .filter(site -> site.whyLeft() != null)
            .sorted(Comparator.comparing(Outcome::file).thenComparing(Outcome::line))
            .toList();
    section(
        "Left as they are:",
        left.stream()
            .filter(Outcome::isSurveyed)
            .map(
                site ->
                    "%s:%d: %s: %s"
                        .formatted(site.file(), site.line(), nameOf(site.kind()), site.whyLeft())),
        lines);
    section(
        "Also left, since no surveyed spout or bolt is known to run them:",
        left.stream()
            .filter(site -> !site.isSurveyed())
            .collect(
                Collectors.groupingBy(
                    Outcome::file,
                    LinkedHashMap::new,
                    Collectors.mapping(site -> String.valueOf(site.line()), joining(", "))))
            .entrySet()
            .stream()
            .map(file -> file.getKey() + ":" + file.getValue()),
        lines);
    section("Next:", added.isEmpty() ? Stream.empty() : steps(), lines);
    return lines;
  }

  private static void section(String heading, Stream<String> entries, List<String> lines) {
    List<String> indented = entries.map(entry -> "  " + entry).toList();
    if (!indented.isEmpty()) {
      lines.add(heading);
      lines.addAll(indented);
    }
  }

  private String count(Outcome.Kind kind) {
    List<Outcome> sites =
        rewriting.outcomes().stream()
            .filter(site -> site.kind() == kind && site.isSurveyed())
            .toList();
    return "%d of %d %ss"
        .formatted(
            sites.stream().filter(site -> site.whyLeft() == null).count(),
            sites.size(),
            nameOf(kind));
  }

  private static String nameOf(Outcome.Kind kind) {
    return kind.name().toLowerCase(Locale.ROOT);
  }

  private Stream<String> steps() {
    List<String> steps = new ArrayList<>();
    steps.add(
        "Review the diff, and build with tuplesmith-processor among the annotation processors.");
    listings.stream()
        .filter(topology -> !topology.undeclared().isEmpty())
        .map(
            topology ->
                "Call %s.declareAll%s(conf), for the streams that are declared with no schema."
                    .formatted(schemas.streamsClass().simpleName(), topology.suffix()))
        .forEach(steps::add);
    steps.add("Call TopologyCheck.verify(topology, conf, Survey.read(folder)) before you submit.");
    return steps.stream();
  }
}
