package dev.tuplesmith.internal.survey.files;

import java.util.List;
import java.util.stream.Stream;

/** What was emitted on one stream of one component. */
public record SeenStream(Tally tally) {
  /** The names of the line that a stream has. */
  public static String[] namesOf(String component, String id, List<String> fields) {
    return Stream.concat(Stream.of(component, id), fields.stream()).toArray(String[]::new);
  }

  public String component() {
    return tally.names().get(0);
  }

  public String id() {
    return tally.names().get(1);
  }

  public List<String> fields() {
    return tally.names().subList(2, tally.names().size());
  }

  public long tuples() {
    return tally.count();
  }

  public boolean isDirect() {
    return tally.has(Note.DIRECT);
  }

  /** Whether some tuple had as many values as the stream has fields. */
  public boolean hasEvidence() {
    return tuples() > tally.countOf(Note.LENGTH);
  }

  /** The schemas of the typed values that were seen on it. */
  public List<String> schemas() {
    return tally.all(Note.SCHEMA).stream().map(Tally::name).toList();
  }

  /** The bolts that subscribe to it. */
  public List<String> readers() {
    return tally.all(Note.READER).stream().map(Tally::name).distinct().toList();
  }

  /** For each wrong number of values, how many tuples had it. */
  public List<Tally> wrongLengths() {
    return tally.all(Note.LENGTH);
  }

  public SeenValues field(String name) {
    return SeenValues.of(tally.find(Note.FIELD, name));
  }

  @Override
  public String toString() {
    return "'%s', stream '%s'".formatted(component(), id());
  }
}
