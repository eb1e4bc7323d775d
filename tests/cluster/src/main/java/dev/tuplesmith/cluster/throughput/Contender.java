package dev.tuplesmith.cluster.throughput;

import java.util.Locale;

/**
 * One way to run one topology.
 *
 * @param size the values in a batch; or, for a style that has none, Storm's own producer and
 *     transfer batch sizes
 */
public record Contender(Job job, Style style, int size) {
  /** What the topology does. */
  public enum Job {
    /** Ad events are joined to their campaigns, then read in full. */
    ADS,
    /** Sentences are split, and their words counted by key in four tasks. */
    WORDS
  }

  /** How its values travel. */
  public enum Style {
    /** In {@code Values}, from a jar that lacks Tuplesmith. */
    UNTYPED,
    /** The same, but many to a tuple, in a spout and bolts that are written for that. */
    BY_HAND,
    /** In generated classes. */
    TYPED,
    /** The same, after {@code Batching}. */
    BATCHED,
    /** In {@code Values}, with Tuplesmith in the jar. */
    HOOKED,
    /** The same, with the survey on. */
    SURVEYED
  }

  /** Reads a {@link #name}. */
  public static Contender named(String name) {
    String[] parts = name.toUpperCase(Locale.ROOT).split("-", -1);
    if (parts.length != 3) {
      throw new IllegalArgumentException(
          "A contender is JOB-STYLE-SIZE, as in ads-batched-100, not " + name);
    }
    return new Contender(
        Job.valueOf(parts[0]), Style.valueOf(parts[1]), Integer.parseInt(parts[2]));
  }

  /** As in {@code ads-batched-100}. */
  public String name() {
    return (job + "-" + style + "-" + size).toLowerCase(Locale.ROOT);
  }

  boolean needsTuplesmith() {
    return style != Style.UNTYPED && style != Style.BY_HAND;
  }

  int stormsBatchSize() {
    return style == Style.BY_HAND || style == Style.BATCHED ? 1 : size;
  }
}
