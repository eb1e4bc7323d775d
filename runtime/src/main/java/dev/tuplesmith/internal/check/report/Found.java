package dev.tuplesmith.internal.check.report;

/**
 * What is wrong in one place.
 *
 * @param fatal whether it is a fault, and not a warning
 * @param cause equal for all the places that one change would mend
 */
public record Found(Tag tag, boolean fatal, Place place, String problem, Object cause) {
  public Found asFault() {
    return new Found(tag, true, place, problem, cause);
  }

  @Override
  public String toString() {
    return "[" + tag + "] " + place + ": " + problem;
  }
}
