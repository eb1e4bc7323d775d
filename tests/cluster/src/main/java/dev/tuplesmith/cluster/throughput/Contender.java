package dev.tuplesmith.cluster.throughput;

import java.io.IOException;

/** One way to run one job, on two worker JVMs that report their {@link Progress}. */
public interface Contender {
  /** The worker JVMs of each contender. */
  int WORKERS = 2;

  /** The heap of each. */
  String HEAP = "-Xmx768m";

  /** As in {@code ads-batched-100}. */
  String name();

  /** What it does. */
  Job job();

  /** Whether it can follow the pace in its journals, and not only run flat out. */
  boolean keepsPace();

  /** Starts it. It runs until the stage's sandbox is closed. */
  void start(Stage stage, Journals journals) throws IOException;
}
