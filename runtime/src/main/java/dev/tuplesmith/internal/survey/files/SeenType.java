package dev.tuplesmith.internal.survey.files;

import java.util.List;
import java.util.Optional;

/**
 * What it takes to declare a class, for a reader that cannot load it.
 *
 * @param name its binary name, with {@code []} for an array
 */
public record SeenType(String name, Tally tally) {
  public static String shortName(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }

  private List<String> namesOf(Note note) {
    return tally.all(note).stream().map(Tally::names).findFirst().orElse(List.of());
  }

  /**
   * Its package, then its simple names from the outside in. Empty if no other class can name it.
   */
  public List<String> source() {
    return namesOf(Note.SOURCE);
  }

  public boolean isPublic() {
    return tally.has(Note.PUBLIC);
  }

  public boolean isAbstract() {
    return tally.has(Note.ABSTRACT);
  }

  public boolean isRecord() {
    return tally.has(Note.RECORD);
  }

  /** The names of its type parameters. */
  public List<String> arguments() {
    return namesOf(Note.ARGUMENTS);
  }

  /** The type of an array's elements. */
  public Optional<String> component() {
    return namesOf(Note.COMPONENT).stream().findFirst();
  }

  /** The types that a field which holds it could declare, the best first. */
  public List<String> lineage() {
    return namesOf(Note.LINEAGE);
  }

  /** Why the processor may have no encoding for it. */
  public Optional<String> whyOpaque() {
    return namesOf(Note.OPAQUE).stream().findFirst();
  }

  /** Why the Kryo of a surveyed topology could not write it. */
  public Optional<String> whyUnwritable() {
    return namesOf(Note.UNWRITABLE).stream().findFirst();
  }
}
