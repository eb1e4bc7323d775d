package dev.tuplesmith.cluster.throughput;

import dev.tuplesmith.cluster.Journal;
import java.io.Serializable;
import java.nio.file.Path;

/** The files through which one run's workers and its driver speak. */
public record Journals(String folder, String run) implements Serializable {
  Journal progress() {
    return Journal.in(Path.of(folder), run);
  }

  /**
   * The last entry is how many values a second the spouts emit together. With none, all they can.
   */
  Journal pace() {
    return Journal.in(Path.of(folder), run + "-pace");
  }

  /**
   * When sampled messages were emitted and acked. Its entries are long, so each task has its own.
   */
  Journal latencies(int task) {
    return Journal.in(Path.of(folder), run + "-latencies-" + task);
  }
}
