package dev.tuplesmith.internal.check.report;

/** One finding: its kind, its place, and what is wrong there. */
public record Found(Tag tag, Place place, String problem) {
  @Override
  public String toString() {
    return "[" + tag + "] " + place + ": " + problem;
  }
}
