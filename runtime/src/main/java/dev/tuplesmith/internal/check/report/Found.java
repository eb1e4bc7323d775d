package dev.tuplesmith.internal.check.report;

import dev.tuplesmith.internal.graph.Place;

/**
 * What is wrong in one place.
 *
 * @param tag the name of a {@code Finding.Tag}, which the check cannot see: its front depends on it
 * @param fatal whether it is a fault, and not a warning
 * @param cause equal for all the places that one change would mend
 * @param observed whether it rests on what a survey saw
 */
public record Found(
    String tag, boolean fatal, Place place, String problem, Object cause, boolean observed) {
  /** One that follows from what the topology declares. */
  public Found(String tag, boolean fatal, Place place, String problem, Object cause) {
    this(tag, fatal, place, problem, cause, false);
  }

  public Found asFault() {
    return new Found(tag, true, place, problem, cause, observed);
  }

  @Override
  public String toString() {
    return "[" + tag + "] " + place + (observed ? " (observed): " : ": ") + problem;
  }
}
