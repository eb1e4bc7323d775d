package dev.tuplesmith.benchmarks;

import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** One figure from each round, or from each turn of one round. */
record Rounds(List<Double> figures) {
  static <T> Rounds of(List<T> rounds, ToDoubleFunction<T> figure) {
    return new Rounds(rounds.stream().map(figure::applyAsDouble).toList());
  }

  double median() {
    List<Double> sorted = figures.stream().sorted().toList();
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }

  /** Pairs figures of the same round, which met the same noise. */
  Rounds over(Rounds other) {
    return new Rounds(
        IntStream.range(0, figures.size())
            .mapToObj(round -> figures.get(round) / other.figures.get(round))
            .toList());
  }

  static Rounds geometricMean(List<Rounds> all) {
    return new Rounds(
        IntStream.range(0, all.get(0).figures.size())
            .mapToDouble(
                round -> all.stream().mapToDouble(r -> Math.log(r.figures.get(round))).sum())
            .mapToObj(sum -> Math.exp(sum / all.size()))
            .toList());
  }

  /** The median, then the least and the greatest. */
  String asRatio() {
    List<Double> sorted = figures.stream().sorted().toList();
    return String.format(
        Locale.ROOT, "%.2fx (%.2f-%.2f)", median(), sorted.get(0), sorted.get(sorted.size() - 1));
  }

  String inUnit(String unit) {
    return String.format(Locale.ROOT, "%,.0f %s", median(), unit).strip();
  }
}
