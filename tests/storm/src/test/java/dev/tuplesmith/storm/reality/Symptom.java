package dev.tuplesmith.storm.reality;

import java.util.List;

/**
 * Something that went wrong when a scenario ran.
 *
 * @param sources the inputs that it came from; none if it is the bolt's own
 */
record Symptom(Kind kind, List<String> sources, String detail) {
  enum Kind {
    /** Nimbus or the bolt's {@code prepare} throws. */
    NO_START,
    GROUPER_THROWS,
    /** Equal keys reach different tasks. */
    SPLIT_KEY,
    /** The same, but no harm by itself: only one of the two inputs asks for a partial key. */
    SPLIT_BY_CHOICE,
    /** A tuple cannot be written or read back. */
    UNWRITABLE,
    /** A value arrives, but is not what was sent. */
    CHANGED,
    /** A schema cannot read a tuple. */
    MISMATCH,
    /** The bolt's {@code execute} throws. */
    BOLT_THROWS,
    /** A tuple never reaches the bolt's own code. */
    LOST,
    /** Equal keys are not joined. */
    MISSED_JOIN,
    /**
     * Nothing is joined. That is no harm by itself, since the samples may have no key in common.
     */
    EMPTY_JOIN
  }

  static Symptom of(Kind kind, Object detail, String... sources) {
    String text = String.valueOf(detail);
    return new Symptom(kind, List.of(sources), text.lines().findFirst().orElse(text));
  }

  @Override
  public String toString() {
    return kind + " " + sources + " " + detail;
  }
}
