package dev.tuplesmith.benchmarks.shapes;

import java.util.List;

/** The shapes of tuple that are measured. */
public enum Shape {
  WORD,
  AD,
  TICK,
  ORDER,
  NON_LATIN,
  BLOB;

  /** The shapes whose geometric mean is reported. */
  public static final List<Shape> MAIN = List.of(WORD, AD, TICK, ORDER);

  public Workload workload() {
    return switch (this) {
      case WORD -> Words.english();
      case AD -> new AdEvents();
      case TICK -> new Ticks();
      case ORDER -> new Orders();
      case NON_LATIN -> Words.nonLatinPhrases();
      case BLOB -> new Blobs();
    };
  }
}
