package program;

import dev.tuplesmith.annotations.StreamField;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;
import java.util.Optional;
import kit.Form;
import kit.Sample;

/** Has fields that were reordered, renamed, widened and added, and a new constant. */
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

  /** Has lost a field. */
  @StreamSchema
  public record Trimmed(String kept) {}

  /** A repacked value does not evolve. */
  static List<Sample<?>> samples() {
    Event event =
        new Event(List.of(new Step(1.5, "/home")), Level.LOW, "ada", -7, Optional.empty());
    return List.of(
        Sample.of("event", EventTuple.class, event).without(Form.REPACKED),
        Sample.of("trimmed", Event_TrimmedTuple.class, new Trimmed("here")).without(Form.REPACKED));
  }
}
