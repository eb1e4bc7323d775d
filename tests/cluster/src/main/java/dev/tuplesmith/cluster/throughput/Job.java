package dev.tuplesmith.cluster.throughput;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a topology does.
 *
 * @param tasks the tasks in each bolt of a wide job
 */
public record Job(Kind kind, int tasks, Trouble trouble) {
  /** Its components. */
  public enum Kind {
    /** Ad events are joined to their campaigns, then read in full. */
    ADS,
    /** Sentences are split, and their words counted by key in four tasks. */
    WORDS,
    /** Ad events take three hops, each keyed on another field. */
    WIDE
  }

  /** What the last bolt of a wide job does with a few of its values. */
  public enum Trouble {
    NONE,
    /** It fails 1 in 1,000. */
    FAILING,
    /** It holds 1 in 100 for a second. */
    HOLDING
  }

  private static final Pattern WIDE = Pattern.compile("wide([1-9]\\d{0,3})(?:_(failing|holding))?");

  /** Reads a name such as {@code ads}, {@code wide64} or {@code wide16_failing}. */
  public static Job named(String name) {
    Matcher wide = WIDE.matcher(name);
    if (wide.matches()) {
      String trouble = wide.group(2) == null ? "none" : wide.group(2);
      return new Job(
          Kind.WIDE,
          Integer.parseInt(wide.group(1)),
          Trouble.valueOf(trouble.toUpperCase(Locale.ROOT)));
    }
    return switch (name) {
      case "ads" -> new Job(Kind.ADS, Contender.WORKERS, Trouble.NONE);
      case "words" -> new Job(Kind.WORDS, Contender.WORKERS, Trouble.NONE);
      default ->
          throw new IllegalArgumentException(
              "A job is ads, words, wideN, wideN_failing or wideN_holding, not " + name);
    };
  }

  /** The bound for each spout task. A wide job has more queues to keep busy. */
  int maxPendingValues() {
    return kind == Kind.WIDE ? 10_000 : 5000;
  }
}
