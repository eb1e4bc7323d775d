package dev.tuplesmith.internal.survey.files;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A tree of counts. Two surveys merge by adding up the counts that have the same path. */
public final class Tally {
  private record Key(Note note, List<String> names) {}

  private final Key key;
  private final Map<Key, Tally> children = new HashMap<>();
  private long count;

  /** The root of a survey. */
  public Tally() {
    this(new Key(Note.OTHER, List.of()));
  }

  private Tally(Key key) {
    this.key = key;
  }

  public Note note() {
    return key.note;
  }

  public List<String> names() {
    return key.names;
  }

  public String name() {
    return key.names.get(0);
  }

  public long count() {
    return count;
  }

  public Tally add(long more) {
    count += more;
    return this;
  }

  /** How many children it has. */
  public int size() {
    return children.size();
  }

  /** Makes the child if it is not there. */
  public Tally child(Note note, String... names) {
    return child(note, List.of(names));
  }

  public Tally child(Note note, List<String> names) {
    return children.computeIfAbsent(new Key(note, List.copyOf(names)), key -> new Tally(key));
  }

  public @Nullable Tally find(Note note, String... names) {
    return children.get(new Key(note, List.of(names)));
  }

  /** In an order that does not depend on what was seen first. */
  public List<Tally> children() {
    return children.values().stream()
        .sorted(
            Comparator.comparing(Tally::note)
                .thenComparing(each -> each.names().toArray(String[]::new), Arrays::compare))
        .toList();
  }

  public List<Tally> all(Note note) {
    return children().stream().filter(each -> each.note() == note).toList();
  }

  public boolean has(Note note) {
    return children.keySet().stream().anyMatch(each -> each.note == note);
  }

  public long countOf(Note note) {
    return all(note).stream().mapToLong(Tally::count).sum();
  }

  public void addAll(Tally other) {
    count += other.count;
    other.children.forEach(
        (at, child) -> children.computeIfAbsent(at, key -> new Tally(key)).addAll(child));
  }
}
