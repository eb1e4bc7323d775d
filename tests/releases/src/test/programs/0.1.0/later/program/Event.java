package program;

import dev.tuplesmith.annotations.StreamField;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;
import java.util.Optional;

/** Has fields that were reordered, renamed, widened, added and removed, and a new constant. */
@StreamSchema
public record Event(
    List<Step> steps,
    Level level,
    @StreamField(aliases = "user") String visitor,
    long id,
    Optional<String> campaign) {
  public enum Level {
    CRITICAL,
    HIGH,
    LOW
  }

  public record Step(double seconds, String page) {}

  static Sample<Event> sample() {
    Event value =
        new Event(List.of(new Step(1.5, "/home")), Level.LOW, "ada", -7, Optional.empty());
    return Sample.of(EventTuple.class, value).afterAChange();
  }
}
