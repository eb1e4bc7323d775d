package dev.tuplesmith.benchmarks.shapes;

import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Seeded, varied values. */
final class Rows {
  private Rows() {}

  static <R> R[] of(Function<Random, R> row, IntFunction<R[]> array) {
    Random random = new Random(1);
    return Stream.generate(() -> row.apply(random)).limit(Workload.ROWS).toArray(array);
  }

  static String letters(Random random, int first, int alphabetSize, int length) {
    return new String(random.ints(length, first, first + alphabetSize).toArray(), 0, length);
  }

  static String oneOf(Random random, String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
