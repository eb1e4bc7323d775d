package dev.tuplesmith.internal.survey.files;

import java.util.List;

/** The code of one spout or bolt, and what is sent to it. */
public record SeenComponent(Tally tally) {
  /** A stream that a bolt subscribes to. */
  public record Subscribed(String component, String stream) {}

  public String id() {
    return tally.name();
  }

  /** The binary names of the component's class, and of the components and wrappers inside it. */
  public List<String> classes() {
    return tally.all(Note.CLASS).stream().map(Tally::name).toList();
  }

  /** Without Storm's own streams. */
  public List<Subscribed> inputs() {
    return tally.all(Note.INPUT).stream()
        .map(line -> new Subscribed(line.name(), line.names().get(1)))
        .toList();
  }

  public boolean getsTicks() {
    return tally.has(Note.TICKS);
  }
}
