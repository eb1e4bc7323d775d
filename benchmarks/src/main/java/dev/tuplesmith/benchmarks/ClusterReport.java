package dev.tuplesmith.benchmarks;

import dev.tuplesmith.cluster.throughput.Throughput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Reports the same topology, typed and untyped, on two real workers. */
final class ClusterReport {
  static final String NAME = "two workers";

  private ClusterReport() {}

  static void addTo(Table table, Path folder) {
    List<Throughput.Round> rounds;
    try {
      rounds = Throughput.measure(folder, Throughput.Plan.STANDARD, System.err::println);
    } catch (IOException e) {
      // Not every machine can start the cluster, and the other rows took long to measure.
      System.err.println("No figures for " + NAME + ": " + e.getMessage());
      table.add(NAME, "", "not measured");
      return;
    }
    table.add(
        NAME,
        "acked a second",
        each(rounds, Throughput.Round::speedRatio).asRatio(),
        each(rounds, round -> round.untyped().ackedPerSecond()).inUnit(""),
        each(rounds, round -> round.typed().ackedPerSecond()).inUnit(""));
    table.add(
        NAME,
        "CPU for each",
        each(rounds, Throughput.Round::cpuRatio).asRatio(),
        each(rounds, round -> 1000 * round.untyped().cpuMicrosPerTuple()).inUnit("ns"),
        each(rounds, round -> 1000 * round.typed().cpuMicrosPerTuple()).inUnit("ns"));
  }

  private static Rounds each(
      List<Throughput.Round> rounds, ToDoubleFunction<Throughput.Round> figure) {
    return new Rounds(rounds.stream().map(figure::applyAsDouble).toList());
  }
}
