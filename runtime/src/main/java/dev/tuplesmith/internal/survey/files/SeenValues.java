package dev.tuplesmith.internal.survey.files;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What stood in one place: a field, the elements of its lists, a member of those, and so on. */
public record SeenValues(Tally tally) {
  static SeenValues of(@Nullable Tally place) {
    return new SeenValues(place == null ? new Tally() : place);
  }

  public long total() {
    return nulls() + unknown() + tally.countOf(Note.CLASS);
  }

  public long nulls() {
    return tally.countOf(Note.NULL);
  }

  /** The values whose class was not noted, because a limit was reached or a method threw. */
  public long unknown() {
    return tally.countOf(Note.OTHER);
  }

  /** The commonest first. Each has the binary name of a class. */
  public List<Tally> classes() {
    return tally.all(Note.CLASS).stream()
        .sorted(Comparator.comparingLong(Tally::count).reversed())
        .toList();
  }

  /** The elements, keys or values of all these containers together. */
  public SeenValues inside(Note part) {
    Tally together = new Tally();
    classes().forEach(each -> each.all(part).forEach(together::addAll));
    return new SeenValues(together);
  }

  /** Every place directly inside one of the {@link #classes}. */
  public static List<SeenValues> partsOf(Tally seenClass) {
    return seenClass.children().stream().map(SeenValues::new).toList();
  }

  /** As in {@code Long 95, Integer 4, null 1}. */
  @Override
  public String toString() {
    List<String> counts = new ArrayList<>();
    classes().forEach(each -> counts.add(SeenType.shortName(each.name()) + " " + each.count()));
    if (unknown() > 0) {
      counts.add("unknown " + unknown());
    }
    if (nulls() > 0) {
      counts.add("null " + nulls());
    }
    return counts.isEmpty() ? "nothing" : String.join(", ", counts);
  }
}
