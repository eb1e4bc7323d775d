package dev.tuplesmith.internal.check.report;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Suggests the name that was meant. One instance serves a whole check. */
public final class Spelling {
  private static final int MAX_LISTED = 12;

  /** With a fault in every component, searching all names for each would take quadratic time. */
  private int comparisonsLeft = 20_000;

  /** Lists the names that exist, and asks whether the nearest was meant. */
  public String choices(String wrong, Collection<String> names) {
    String listed = names.stream().limit(MAX_LISTED).collect(Collectors.joining(", "));
    int more = names.size() - MAX_LISTED;
    return "[" + listed + (more > 0 ? " and " + more + " more" : "") + "]." + hint(wrong, names);
  }

  /** A question after a space, or nothing if no name is near. */
  public String hint(String wrong, Collection<String> names) {
    return nearest(wrong, names).map(name -> " Did you mean '" + name + "'?").orElse("");
  }

  /** The name that {@link #hint} suggests. */
  public Optional<String> nearest(String wrong, Collection<String> names) {
    if (comparisonsLeft <= 0) {
      return Optional.empty();
    }
    comparisonsLeft -= names.size();
    String nearest = null;
    int limit = Math.min(3, (wrong.length() + 1) / 3);
    for (String name : names) {
      int distance = distance(wrong.toLowerCase(Locale.ROOT), name.toLowerCase(Locale.ROOT));
      if (distance <= limit) {
        nearest = name;
        limit = distance - 1;
      }
    }
    return Optional.ofNullable(nearest);
  }

  /** How many letters must be added, dropped, changed or swapped with a neighbour. */
  private static int distance(String a, String b) {
    int[][] edits = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          edits[i][j] = i + j;
          continue;
        }
        int change = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        edits[i][j] = Math.min(change, 1 + Math.min(edits[i - 1][j], edits[i][j - 1]));
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
        }
      }
    }
    return edits[a.length()][b.length()];
  }
}
