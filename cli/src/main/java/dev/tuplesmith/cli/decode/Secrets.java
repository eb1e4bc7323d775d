package dev.tuplesmith.cli.decode;

import dev.tuplesmith.cli.builds.Version;
import dev.tuplesmith.internal.type.FieldNote;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * The fields to hide in one version: those that are marked in it, and those that have the name of a
 * marked field of another version. Names go at any depth, since a field may have moved.
 */
final class Secrets {
  static final Secrets NONE = new Secrets();

  private record Place(int definition, String field) {}

  private final Set<Place> places = new HashSet<>();
  private final Set<String> names = new HashSet<>();

  private final boolean isUnknown;

  private Secrets() {
    isUnknown = false;
  }

  /** Takes every version in every build at hand, in which this one may stand several times. */
  Secrets(Version version, List<Version> all) {
    List<Version> same =
        all.stream().filter(each -> each.schema().equals(version.schema())).toList();
    isUnknown = same.stream().noneMatch(Version::knowsSecrets);
    same.stream()
        .flatMap(each -> each.sensitive().stream())
        .forEach(note -> places.add(new Place(note.definition(), note.field())));
    boolean isCurrent = same.stream().anyMatch(Version::isCurrent);
    for (Version other : all) {
      if (other.name().equals(version.name()) && !other.schema().equals(version.schema())) {
        for (FieldNote note : other.sensitive()) {
          // Today's version knows better than an earlier one which field of that name is meant.
          if (!isCurrent || other.isCurrent() || !marks(note.field())) {
            names.add(note.field());
            names.addAll(aliases(other, note));
          }
        }
      }
    }
  }

  boolean hides(int definition, String field) {
    return isUnknown || names.contains(field) || places.contains(new Place(definition, field));
  }

  /** Whether no build at hand says which fields are sensitive, so that all are hidden. */
  boolean isUnknown() {
    return isUnknown;
  }

  private boolean marks(String field) {
    return places.stream().anyMatch(place -> place.field().equals(field));
  }

  private static List<String> aliases(Version version, FieldNote marked) {
    return Objects.requireNonNullElse(version.reading(), List.<FieldNote>of()).stream()
        .filter(note -> note.definition() == marked.definition())
        .filter(note -> note.field().equals(marked.field()) && note.word().equals("alias"))
        .map(FieldNote::argument)
        .toList();
  }
}
