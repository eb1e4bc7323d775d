package dev.tuplesmith.internal.type;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * What a change may lose although every stored value could be read. It needs the notes of {@link
 * SchemaFiles#READING}, so the current type must be that of {@link Descriptor#reader}.
 */
public final class Review {
  /** A stored field that nothing reads, and how {@code removed} would name it. */
  private record Gone(String place, String spelling) {}

  private final Type root;
  private final Set<Gone> unexplained = new LinkedHashSet<>();
  private final Set<String> dropped = new LinkedHashSet<>();
  private final Set<String> added = new LinkedHashSet<>();
  private final Set<String> leftNull = new LinkedHashSet<>();
  private final Set<String> unseen = new TreeSet<>();

  Review(Type root) {
    this.root = root;
  }

  void noteGone(String place, Type owner, String field) {
    dropped.add(place);
    if (owner instanceof RecordedType struct && !struct.noted("removed").contains(field)) {
      List<String> spelling =
          new ArrayList<>(owner.equals(root) ? List.of() : struct.noted("type"));
      spelling.add(field);
      unexplained.add(new Gone(place, String.join(".", spelling)));
    }
  }

  void noteAdded(String place, Type owner, int field) {
    added.add(place);
    if (owner instanceof RecordedType struct && !struct.noted(field, "unset").isEmpty()) {
      leftNull.add(place);
    }
  }

  /** Takes a stored type that is still read. */
  void noteRead(String place, Type stored) {
    switch (stored.kind().layout()) {
      case TAGGED ->
          unseen.add(
              place
                  + (stored.parts().isEmpty() ? ": an enum or a class" : ": a subclass")
                  + " that Kryo writes in it");
      case KRYO, BYTES, LONG_BYTES -> unseen.add(place + ": " + stored);
      case SCALAR, FLAGGED, COUNTED, CONSTANT, FIELDS, CASE, AS_PART -> {}
    }
  }

  /** Each change that may lose a stored value in silence, and the way out. */
  public List<String> breaks() {
    List<String> breaks = new ArrayList<>();
    if (!added.isEmpty()) {
      for (Gone gone : unexplained) {
        breaks.add(
            "%s is gone, and the schema has gained %s. If it was renamed, name the old field in @StreamField(aliases = ...), or its stored values are lost. If it was removed, say so with @StreamSchema(removed = \"%s\")."
                .formatted(gone.place, String.join(", ", added), gone.spelling));
      }
    }
    for (String place : leftNull) {
      breaks.add(
          place
              + " is not in stored frames and would be null, since no constructor without parameters sets it. Add one to the class, give the field a @Default, or mark it @Nullable.");
    }
    return breaks;
  }

  /** The stored fields that are no longer read. */
  public List<String> dropped() {
    return List.copyOf(dropped);
  }

  /** Each place whose content no descriptor records, and what may change there unnoticed. */
  public List<String> unseen() {
    return List.copyOf(unseen);
  }

  /** Both of these, as lines for people. */
  public List<String> remarks() {
    return Stream.concat(
            dropped.stream().map(place -> "No longer read: " + place),
            unseen.stream().map(place -> "Cannot see into " + place))
        .toList();
  }
}
