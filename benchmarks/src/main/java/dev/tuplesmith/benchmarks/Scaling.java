package dev.tuplesmith.benchmarks;

import java.util.ArrayList;
import java.util.List;

/** How the time of some work grows from 100 things to 1,000, in one warmed-up JVM. */
abstract class Scaling {
  private final String name;

  Scaling(String name) {
    this.name = name;
  }

  final String name() {
    return name;
  }

  /** Sets up the work for so many things; only what it returns is timed. */
  abstract Runnable prepare(int count);

  final void addTo(Table table, int rounds) {
    Runnable few = prepare(100);
    Runnable many = prepare(1000);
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
        "1,000 over 100",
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
