package dev.tuplesmith.benchmarks;

import dev.tuplesmith.benchmarks.shapes.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.ToDoubleFunction;
import org.openjdk.jmh.runner.RunnerException;

/** Runs the forks of the chosen comparisons in turn, round after round, and reports them. */
final class TripReport {
  private final List<Comparison> comparisons = new ArrayList<>();
  private final Map<Fork, List<Fork.Cost>> costs = new HashMap<>();

  TripReport(BiPredicate<String, Shape> chosen) {
    for (Comparison each : Comparison.ALL) {
      List<Shape> shapes =
          each.shapes().stream().filter(shape -> chosen.test(each.name(), shape)).toList();
      comparisons.add(new Comparison(each.name(), each.peer(), each.ours(), shapes));
      for (Shape shape : shapes) {
        costs.put(new Fork(each.peer(), shape), new ArrayList<>());
        costs.put(new Fork(each.ours(), shape), new ArrayList<>());
      }
    }
  }

  void addTo(Table table, int rounds) throws RunnerException {
    List<Map.Entry<Fork, List<Fork.Cost>>> turns = new ArrayList<>(costs.entrySet());
    turns.sort(
        Map.Entry.comparingByKey(Comparator.comparing(Fork::shape).thenComparing(Fork::route)));
    for (int round = 1; round <= rounds && !turns.isEmpty(); round++) {
      System.err.printf("Round %d of %d: %d forks%n", round, rounds, turns.size());
      for (Map.Entry<Fork, List<Fork.Cost>> turn : turns) {
        turn.getValue().add(turn.getKey().run());
      }
      // No contender always runs first.
      Collections.reverse(turns);
    }
    comparisons.forEach(comparison -> addRows(table, comparison));
  }

  private void addRows(Table table, Comparison comparison) {
    List<Rounds> ratios = new ArrayList<>();
    for (Shape shape : comparison.shapes()) {
      Fork peer = new Fork(comparison.peer(), shape);
      Fork ours = new Fork(comparison.ours(), shape);
      Rounds peerTime = rounds(peer, Fork.Cost::nanos);
      Rounds ourTime = rounds(ours, Fork.Cost::nanos);
      ratios.add(peerTime.over(ourTime));
      table.add(
          comparison.name(),
          shape.name().toLowerCase(Locale.ROOT).replace('_', '-'),
          peerTime.over(ourTime).asRatio(),
          peerTime.inUnit("ns"),
          ourTime.inUnit("ns"),
          pair(peer, ours, Fork::meanWireBytes),
          pair(peer, ours, fork -> rounds(fork, Fork.Cost::allocatedBytes).median()));
      if (comparison.shapes().subList(0, ratios.size()).equals(Shape.MAIN)) {
        table.add(comparison.name(), "mean of four", Rounds.geometricMean(ratios).asRatio());
      }
    }
  }

  private Rounds rounds(Fork fork, ToDoubleFunction<Fork.Cost> figure) {
    return new Rounds(
        costs.getOrDefault(fork, List.of()).stream().map(figure::applyAsDouble).toList());
  }

  private static String pair(Fork peer, Fork ours, ToDoubleFunction<Fork> bytes) {
    double theirs = bytes.applyAsDouble(peer);
    return theirs == 0
        ? ""
        : String.format(Locale.ROOT, "%,.0f / %,.0f", theirs, bytes.applyAsDouble(ours));
  }
}
