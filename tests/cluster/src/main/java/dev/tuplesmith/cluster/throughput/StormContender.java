package dev.tuplesmith.cluster.throughput;

import java.io.IOException;
import java.util.Locale;

/**
 * One way to run a job on Storm.
 *
 * @param size the values in a batch; or, for a style that has none, Storm's own producer and
 *     transfer batch sizes
 */
public record StormContender(String name, Job job, Style style, int size) implements Contender {
  /** How its values travel. */
  public enum Style {
    /** In {@code Values}, from a jar that lacks Tuplesmith. */
    UNTYPED,
    /** The same, but an idle bolt sleeps at once, where by default it first spins. */
    SLEEPY,
    /** As {@link #UNTYPED}, but many to a tuple, in a spout and bolts that are written for that. */
    BY_HAND,
    /** In generated classes. */
    TYPED,
    /** The same, after {@code Batching}. */
    BATCHED,
    /** In {@code Values}, with Tuplesmith in the jar. */
    HOOKED,
    /** The same, after {@code Batching}. */
    UNTYPED_BATCHED,
    /** As {@link #HOOKED}, with the survey on. */
    SURVEYED
  }

  /** Reads a name. */
  public static StormContender named(String name) {
    String[] parts = name.split("-", -1);
    if (parts.length != 3) {
      throw new IllegalArgumentException(
          "A contender is JOB-STYLE-SIZE, as in ads-batched-100, not " + name);
    }
    Style style = Style.valueOf(parts[1].toUpperCase(Locale.ROOT));
    return new StormContender(name, Job.named(parts[0]), style, Integer.parseInt(parts[2]));
  }

  /** Batches that wait to be full would stall at a slow pace. */
  @Override
  public boolean keepsPace() {
    return stormsBatchSize() == 1 && style != Style.BY_HAND;
  }

  @Override
  public void start(Stage stage, Journals journals) throws IOException {
    stage
        .storm()
        .submit(
            needsTuplesmith() ? stage.typedJar() : stage.untypedJar(),
            Submit.class.getName(),
            name,
            journals.folder());
  }

  boolean needsTuplesmith() {
    return style != Style.UNTYPED && style != Style.SLEEPY && style != Style.BY_HAND;
  }

  boolean isBatched() {
    return style == Style.BATCHED || style == Style.UNTYPED_BATCHED;
  }

  int stormsBatchSize() {
    return style == Style.BY_HAND || isBatched() ? 1 : size;
  }
}
