package dev.tuplesmith.benchmarks;

import dev.tuplesmith.benchmarks.shapes.Shape;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Runs the forks of the chosen comparisons shape by shape, round after round, and reports them. */
final class TripReport {
  private final List<Comparison> comparisons = new ArrayList<>();
  private final Map<Fork, List<Fork.Cost>> costs = new HashMap<>();

  TripReport(Predicate<String> chosen) {
    for (Comparison each : Comparison.ALL) {
      List<Shape> shapes =
          each.shapes().stream()
              .filter(shape -> chosen.test(each.name() + " " + label(shape)))
              .toList();
      comparisons.add(new Comparison(each.name(), each.peer(), each.ours(), shapes));
      for (Shape shape : shapes) {
        costs.put(new Fork(each.peer(), shape), new ArrayList<>());
        costs.put(new Fork(each.ours(), shape), new ArrayList<>());
      }
    }
  }

  void addTo(Table table, int rounds) throws IOException {
    Map<Shape, List<Fork>> byShape =
        costs.keySet().stream()
            .sorted(Comparator.comparing(Fork::route))
            .collect(Collectors.groupingBy(Fork::shape));
    for (int round = 1; round <= rounds && !costs.isEmpty(); round++) {
      System.err.printf("Round %d of %d: %d forks%n", round, rounds, costs.size());
      for (List<Fork> forks : byShape.values()) {
        Fork.runInTurns(forks).forEach((fork, cost) -> costsOf(fork).add(cost));
      }
    }
    comparisons.forEach(comparison -> addRows(table, comparison));
  }

  private void addRows(Table table, Comparison comparison) {
    List<Rounds> ratios = new ArrayList<>();
    for (Shape shape : comparison.shapes()) {
      Fork peer = new Fork(comparison.peer(), shape);
      Fork ours = new Fork(comparison.ours(), shape);
      Rounds ratio = ratio(costsOf(peer), costsOf(ours));
      ratios.add(ratio);
      table.add(
          comparison.name(),
          label(shape),
          ratio.asRatio(),
          rounds(peer, cost -> cost.nanos().median()).inUnit("ns"),
          rounds(ours, cost -> cost.nanos().median()).inUnit("ns"),
          pair(peer, ours, Fork::meanWireBytes),
          pair(peer, ours, fork -> rounds(fork, Fork.Cost::allocatedBytes).median()));
      int from = Math.max(0, ratios.size() - Shape.MAIN.size());
      List<Shape> lastFour = comparison.shapes().subList(from, ratios.size());
      if (lastFour.equals(Shape.MAIN) || lastFour.equals(Shape.CLASSES)) {
        table.add(
            comparison.name(),
            lastFour.equals(Shape.MAIN) ? "mean of four" : "mean of four classes",
            Rounds.geometricMean(ratios.subList(from, ratios.size())).asRatio());
      }
    }
  }

  private static String label(Shape shape) {
    return shape.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** A round's ratio is the median of its turns' own. */
  private static Rounds ratio(List<Fork.Cost> peer, List<Fork.Cost> ours) {
    return new Rounds(
        IntStream.range(0, peer.size())
            .mapToObj(round -> peer.get(round).nanos().over(ours.get(round).nanos()).median())
            .toList());
  }

  private Rounds rounds(Fork fork, ToDoubleFunction<Fork.Cost> figure) {
    return new Rounds(costsOf(fork).stream().map(figure::applyAsDouble).toList());
  }

  private List<Fork.Cost> costsOf(Fork fork) {
    return Objects.requireNonNull(costs.get(fork));
  }

  private static String pair(Fork peer, Fork ours, ToDoubleFunction<Fork> bytes) {
    double theirs = bytes.applyAsDouble(peer);
    return theirs == 0
        ? ""
        : String.format(Locale.ROOT, "%,.0f / %,.0f", theirs, bytes.applyAsDouble(ours));
  }
}
