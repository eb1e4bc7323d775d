package program;

import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;

/** The folder {@code later} holds the next version of this schema. */
@StreamSchema
public record Event(int id, String user, String dropped, Level level, List<Step> steps) {
  public enum Level {
    LOW,
    HIGH
  }

  public record Step(String page, float seconds) {}

  static Sample<Event> sample() {
    Event value = new Event(-7, "ada", "gone", Level.LOW, List.of(new Step("/home", 1.5f)));
    return Sample.of(EventTuple.class, value);
  }
}
