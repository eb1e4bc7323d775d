package program;

import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;
import kit.Sample;

/** The folder {@code later} holds the next version of these schemas. */
@StreamSchema
public record Event(int id, String user, Level level, List<Step> steps) {
  public enum Level {
    LOW,
    HIGH
  }

  public record Step(String page, float seconds) {}

  @StreamSchema
  public record Trimmed(String dropped, String kept) {}

  static List<Sample<?>> samples() {
    Event event = new Event(-7, "ada", Level.LOW, List.of(new Step("/home", 1.5f)));
    return List.of(
        Sample.of("event", EventTuple.class, event),
        Sample.of("trimmed", Event_TrimmedTuple.class, new Trimmed("gone", "here")));
  }
}
