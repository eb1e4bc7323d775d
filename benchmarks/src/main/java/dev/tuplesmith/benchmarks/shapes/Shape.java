package dev.tuplesmith.benchmarks.shapes;

import java.util.List;

/** The shapes of tuple that are measured. */
public enum Shape {
  WORD,
  AD,
  TICK,
  ORDER,
  /**
   * Those four in turn, as in a worker with several streams: no shared code is compiled for one.
   */
  MIXED,
  NON_LATIN,
  BLOB,
  METADATA,
  JSON,
  BEAN,
  SUBCLASS,
  /** The JSON event in a {@code Map} field, which takes a snapshot of it. */
  JSON_MAP,
  OPTIONAL_300,
  OPTIONAL_500,
  /** A bolt reads ten of 300 optional fields by name, changes one, and emits the rest. */
  RELAY_300;

  /** These are measured against {@code Values} alone. */
  public static final List<Shape> WIDE = List.of(OPTIONAL_300, OPTIONAL_500, RELAY_300);

  /** The shapes whose geometric mean is reported. */
  public static final List<Shape> MAIN = List.of(WORD, AD, TICK, ORDER);

  /** The shapes that are a user's own classes, with a mean of their own. */
  public static final List<Shape> CLASSES = List.of(METADATA, JSON, BEAN, SUBCLASS);

  public List<Workload> workloads() {
    return switch (this) {
      case WORD -> List.of(Words.english());
      case AD -> List.of(new AdEvents());
      case TICK -> List.of(new Ticks());
      case ORDER -> List.of(new Orders());
      case MIXED -> MAIN.stream().flatMap(shape -> shape.workloads().stream()).toList();
      case NON_LATIN -> List.of(Words.nonLatinPhrases());
      case BLOB -> List.of(new Blobs());
      case METADATA -> List.of(new Pages());
      case JSON -> List.of(new JsonEvents());
      case BEAN -> List.of(new Flows());
      case SUBCLASS -> List.of(new Commands());
      case JSON_MAP -> List.of(new JsonEvents.AsMap());
      case OPTIONAL_300 -> List.of(new Sparse(300));
      case OPTIONAL_500 -> List.of(new Sparse(500));
      case RELAY_300 -> List.of(new Sparse.Relay());
    };
  }
}
