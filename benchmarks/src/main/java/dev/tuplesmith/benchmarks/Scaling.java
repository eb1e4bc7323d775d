package dev.tuplesmith.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** How the time of some work grows with ten times as many things, in one warmed-up JVM. */
abstract class Scaling {
  private final String name;
  private final int fewest;

  Scaling(String name) {
    this(name, 100);
  }

  Scaling(String name, int fewest) {
    this.name = name;
    this.fewest = fewest;
  }

  final String name() {
    return name;
  }

  /** Sets up the work for so many things; only what it returns is timed. */
  abstract Runnable prepare(int count);

  final void addTo(Table table, int rounds) {
    Runnable few = prepare(fewest);
    Runnable many = prepare(10 * fewest);
    millis(many, 2);
    List<Double> fewMillis = new ArrayList<>();
    List<Double> manyMillis = new ArrayList<>();
    for (int round = 0; round < rounds; round++) {
      // Ten small runs last as long as the large one between them, and so meet the same drift.
      double before = millis(few, 5);
      manyMillis.add(millis(many, 1));
      fewMillis.add((before + millis(few, 5)) / 2);
    }
    Rounds small = new Rounds(fewMillis);
    Rounds large = new Rounds(manyMillis);
    table.add(
        name,
        String.format(Locale.ROOT, "%,d over %,d", 10 * fewest, fewest),
        large.over(small).asRatio(),
        small.inUnit("ms"),
        large.inUnit("ms"));
  }

  private static double millis(Runnable work, int times) {
    long start = System.nanoTime();
    for (int i = 0; i < times; i++) {
      work.run();
    }
    return (System.nanoTime() - start) / 1e6 / times;
  }
}
