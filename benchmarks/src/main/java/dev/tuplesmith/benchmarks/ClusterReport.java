package dev.tuplesmith.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.tuplesmith.benchmarks.flink.FlinkContender;
import dev.tuplesmith.cluster.throughput.Contender;
import dev.tuplesmith.cluster.throughput.Figures;
import dev.tuplesmith.cluster.throughput.StormContender;
import dev.tuplesmith.cluster.throughput.Throughput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reports topologies on two real workers. */
final class ClusterReport {
  /** Two sides whose rates are set against each other. The peer is its fastest contender. */
  private record Match(String shape, String ours, List<String> peer) {
    Match(String shape, String ours, String... peer) {
      this(shape, ours, List.of(peer));
    }
  }

  /** Contenders that take turns on one cluster. */
  private record Heat(
      String name, int warmUpTurns, int laps, List<Integer> paces, List<Match> matches) {}

  private static final String NAME = "two workers";
  private static final int WARM_UP_TURNS = 30;
  private static final int LAPS = 3;
  private static final List<Integer> SLOW = List.of(100);

  private static final List<Heat> HEATS =
      List.of(
          heat(
              "ads",
              SLOW,
              new Match("ads", "ads-batched-100", "ads-untyped-1"),
              new Match("ads, against Flink", "ads-batched-100", "ads-flink"),
              new Match("ads, untyped", "ads-untyped_batched-100", "ads-untyped-1")),
          heat(
              "wide16",
              SLOW,
              new Match("wide16", "wide16-batched-100", "wide16-untyped-1"),
              new Match("wide16, against sleepy bolts", "wide16-batched-100", "wide16-sleepy-1"),
              new Match("wide16, against Flink", "wide16-batched-100", "wide16-flink")),
          heat(
              "wide64",
              List.of(),
              new Match("wide64", "wide64-batched-100", "wide64-untyped-1"),
              new Match("wide64, against sleepy bolts", "wide64-batched-100", "wide64-sleepy-1")),
          heat(
              "trouble",
              List.of(),
              new Match(
                  "wide16, failing", "wide16_failing-batched-100", "wide16_failing-untyped-1"),
              new Match(
                  "wide16, holding", "wide16_holding-batched-100", "wide16_holding-untyped-1")),
          // Only its heaps are of interest, and they need no warm JIT.
          new Heat(
              "heap",
              5,
              1,
              List.of(),
              List.of(new Match("wide160, cold", "wide160-batched-100", "wide160-untyped-1"))),
          heat(
              "others",
              List.of(),
              new Match("ads, against batches by hand", "ads-batched-100", "ads-by_hand-100"),
              new Match("ads, not batched", "ads-typed-1", "ads-untyped-1", "ads-untyped-100"),
              new Match("words", "words-batched-100", "words-untyped-1", "words-untyped-100")),
          heat(
              "survey",
              List.of(),
              new Match("ads, survey on", "ads-surveyed-100", "ads-hooked-100")));

  private final Table table;
  private final int rounds;
  private final Path folder;
  private final List<String> details = new ArrayList<>();

  ClusterReport(Table table, int rounds, Path folder) {
    this.rounds = rounds;
    this.table = table;
    this.folder = folder;
  }

  /** Takes the arguments of {@link Throughput}, whose contenders may be Flink's here. */
  public static void main(String[] args) throws IOException {
    Throughput.run(List.of(args), ClusterReport::contender);
  }

  /** Adds rows to the table, and returns a second table with each contender's own figures. */
  String measure(Predicate<String> chosen) {
    try {
      for (Heat heat : HEATS) {
        if (chosen.test(NAME + " " + heat.name)) {
          run(heat);
        }
      }
    } catch (IOException e) {
      // Not every machine can start the cluster, and the other rows took long to measure.
      System.err.println("No figures for " + NAME + ": " + e.getMessage());
      table.add(NAME, "", "not measured");
    }
    return details.isEmpty()
        ? ""
        : "| Contender | Pace | Acked a second | CPU for each | Median latency | 99th percentile | Live heap |\n|---|---|--:|--:|--:|--:|--:|\n"
            + String.join("\n", details);
  }

  private static Heat heat(String name, List<Integer> paces, Match... matches) {
    return new Heat(name, WARM_UP_TURNS, LAPS, paces, List.of(matches));
  }

  private static Contender contender(String name) {
    return name.endsWith(FlinkContender.SUFFIX)
        ? FlinkContender.named(name)
        : StormContender.named(name);
  }

  private void run(Heat heat) throws IOException {
    List<Contender> contenders =
        heat.matches.stream()
            .flatMap(match -> Stream.concat(match.peer.stream(), Stream.of(match.ours)))
            .distinct()
            .map(ClusterReport::contender)
            .toList();
    Throughput.Results results =
        Throughput.measure(
            folder,
            new Throughput.Plan(rounds, heat.warmUpTurns, heat.laps, heat.paces),
            contenders);
    for (Match match : heat.matches) {
      Rounds ours = rateOf(results, match.ours);
      Rounds peer =
          match.peer.stream()
              .map(contender -> rateOf(results, contender))
              .max(Comparator.comparingDouble(Rounds::median))
              .orElseThrow();
      table.add(NAME, match.shape, ours.over(peer).asRatio(), peer.inUnit("/s"), ours.inUnit("/s"));
    }
    results.laps().forEach((point, laps) -> details.add(detail(point, laps, results)));
  }

  private static String detail(
      Throughput.Point point, List<Figures> laps, Throughput.Results results) {
    boolean isFlatOut = point.pace() == Throughput.FLAT_OUT;
    List<Long> liveBytes = requireNonNull(results.liveBytes().get(point.contender()));
    return String.format(
        Locale.ROOT,
        "| %s | %s | %s | %s | %.1f ms | %.1f ms | %s |",
        point.contender(),
        isFlatOut ? "flat out" : point.pace(),
        Rounds.of(laps, Figures::ackedPerSecond).inUnit(""),
        Rounds.of(laps, Figures::cpuNanos).inUnit("ns"),
        Rounds.of(laps, Figures::medianMillis).median(),
        Rounds.of(laps, Figures::p99Millis).median(),
        isFlatOut ? Rounds.of(liveBytes, bytes -> bytes / 1e6).inUnit("MB") : "");
  }

  private static Rounds rateOf(Throughput.Results results, String contender) {
    Throughput.Point point = new Throughput.Point(contender, Throughput.FLAT_OUT);
    return Rounds.of(requireNonNull(results.laps().get(point)), Figures::ackedPerSecond);
  }
}
