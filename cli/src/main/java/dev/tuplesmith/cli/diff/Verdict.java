package dev.tuplesmith.cli.diff;

import dev.tuplesmith.cli.builds.Version;
import dev.tuplesmith.internal.type.Review;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What became of one version of a schema.
 *
 * @param older null if the schema is new
 * @param newer null if the schema is gone
 * @param recorded whether the newer build has the older version's descriptor
 * @param problems what keeps the newer version from reading all frames of the older
 * @param review what is dropped or cannot be seen; null unless two versions were compared
 * @param rollbackProblems the same in reverse; null if the older build does not say how it reads
 */
public record Verdict(
    String schema,
    Change change,
    @Nullable Version older,
    @Nullable Version newer,
    boolean recorded,
    List<String> problems,
    @Nullable Review review,
    @Nullable List<String> rollbackProblems) {
  /** For a schema whose versions need no comparing. */
  Verdict(
      String schema,
      Change change,
      @Nullable Version older,
      @Nullable Version newer,
      boolean recorded) {
    this(schema, change, older, newer, recorded, List.of(), null, null);
  }

  public enum Change {
    UNCHANGED,
    ADDED,
    CHANGED,
    REMOVED,
    /** Its source says that it is never stored. */
    UNSTORED,
    /** The older build had it only in its history, and the newer has deleted it from there. */
    DROPPED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * Whether the newer build would refuse some frame that the older one wrote, or may lose part of
   * one.
   */
  public boolean isBreak() {
    return switch (change) {
      case UNCHANGED, ADDED, DROPPED, UNSTORED -> false;
      case CHANGED -> !recorded || !problems.isEmpty();
      case REMOVED -> true;
    };
  }
}
