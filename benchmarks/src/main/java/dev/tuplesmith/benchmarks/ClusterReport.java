package dev.tuplesmith.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.tuplesmith.cluster.throughput.Contender;
import dev.tuplesmith.cluster.throughput.Figures;
import dev.tuplesmith.cluster.throughput.Throughput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reports topologies on two real workers. */
final class ClusterReport {
  /** Two sides whose rates are set against each other. Each is its fastest contender. */
  private record Match(String shape, List<String> peer, List<String> ours) {}

  /** On two cores, the JIT is done after some 40 turns. */
  private static final int WARM_UP_TURNS = 45;

  private static final int MEASURED_TURNS = 10;
  private static final String NAME = "two workers";

  private final Table table;
  private final int rounds;
  private final Path folder;
  private final List<String> details = new ArrayList<>();

  ClusterReport(Table table, int rounds, Path folder) {
    this.rounds = rounds;
    this.table = table;
    this.folder = folder;
  }

  /** Adds rows to the table, and returns a second table with each contender's own figures. */
  String measure(Predicate<String> chosen) {
    try {
      if (chosen.test(NAME + " ads")) {
        List<String> untyped = inStormsBatches("ads-untyped");
        List<String> batched = List.of("ads-batched-100");
        run(
            List.of(),
            List.of(
                new Match("ads, batched", untyped, batched),
                new Match("ads, against batches by hand", List.of("ads-by_hand-100"), batched),
                new Match("ads, not batched", untyped, inStormsBatches("ads-typed"))));
      }
      if (chosen.test(NAME + " sizes")) {
        String plot =
            Plot.of(
                run(
                    List.of(200_000, 20_000, 100),
                    List.of(),
                    "ads-untyped-1",
                    "ads-untyped-100",
                    "ads-untyped-500",
                    "ads-batched-1",
                    "ads-batched-10",
                    "ads-batched-100",
                    "ads-batched-1000"));
        Files.writeString(folder.resolve("throughput.svg"), plot);
      }
      if (chosen.test(NAME + " words")) {
        run(
            List.of(),
            List.of(
                new Match(
                    "words, batched",
                    inStormsBatches("words-untyped"),
                    List.of("words-batched-100"))));
      }
      if (chosen.test(NAME + " survey")) {
        run(
            List.of(),
            List.of(
                new Match(
                    "ads, survey on", List.of("ads-hooked-100"), List.of("ads-surveyed-100"))));
      }
    } catch (IOException e) {
      // Not every machine can start the cluster, and the other rows took long to measure.
      System.err.println("No figures for " + NAME + ": " + e.getMessage());
      table.add(NAME, "", "not measured");
    }
    return details.isEmpty()
        ? ""
        : "| Contender | Pace | Acked a second | CPU for each | Median latency | 99th percentile |\n|---|---|--:|--:|--:|--:|\n"
            + String.join("\n", details);
  }

  /** Storm's own batches help in some runs and hurt in others. */
  private static List<String> inStormsBatches(String jobAndStyle) {
    return List.of(jobAndStyle + "-1", jobAndStyle + "-100");
  }

  private Map<Throughput.Point, List<Figures>> run(
      List<Integer> paces, List<Match> matches, String... others) throws IOException {
    List<Contender> contenders =
        Stream.concat(
                matches.stream()
                    .flatMap(match -> Stream.of(match.peer, match.ours))
                    .flatMap(List::stream),
                Stream.of(others))
            .distinct()
            .map(Contender::named)
            .toList();
    Map<Throughput.Point, List<Figures>> points =
        Throughput.measure(
            folder, new Throughput.Plan(rounds, WARM_UP_TURNS, MEASURED_TURNS, paces), contenders);
    for (Match match : matches) {
      Rounds peer = bestRateOf(points, match.peer);
      Rounds ours = bestRateOf(points, match.ours);
      table.add(NAME, match.shape, ours.over(peer).asRatio(), peer.inUnit("/s"), ours.inUnit("/s"));
    }
    points.forEach(
        (point, figures) ->
            details.add(
                String.format(
                    Locale.ROOT,
                    "| %s | %s | %s | %s | %.1f ms | %.1f ms |",
                    point.contender().name(),
                    point.pace() == Throughput.FLAT_OUT ? "flat out" : point.pace(),
                    Rounds.of(figures, Figures::ackedPerSecond).inUnit(""),
                    Rounds.of(figures, Figures::cpuNanos).inUnit("ns"),
                    Rounds.of(figures, Figures::medianMillis).median(),
                    Rounds.of(figures, Figures::p99Millis).median())));
    return points;
  }

  private static Rounds bestRateOf(Map<Throughput.Point, List<Figures>> points, List<String> side) {
    return side.stream()
        .map(contender -> rateOf(points, contender))
        .max(Comparator.comparingDouble(Rounds::median))
        .orElseThrow();
  }

  private static Rounds rateOf(Map<Throughput.Point, List<Figures>> points, String contender) {
    Throughput.Point point = new Throughput.Point(Contender.named(contender), Throughput.FLAT_OUT);
    return Rounds.of(requireNonNull(points.get(point)), Figures::ackedPerSecond);
  }
}
