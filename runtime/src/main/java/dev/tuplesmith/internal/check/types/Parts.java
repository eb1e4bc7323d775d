package dev.tuplesmith.internal.check.types;

import dev.tuplesmith.internal.codec.Codec;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The types that another library meets in a value, which takes only some of them apart. */
public final class Parts {
  private Parts() {}

  /** A type, and what lies inside each type that is taken apart, each once. */
  public static List<Codec<?>> of(Codec<?> type, Predicate<Codec<?>> isTakenApart) {
    List<Codec<?>> found = new ArrayList<>(List.of(type));
    Set<Codec<?>> seen = new HashSet<>(found);
    for (int i = 0; i < found.size(); i++) {
      if (isTakenApart.test(found.get(i))) {
        found.get(i).parts().stream().filter(seen::add).forEach(found::add);
      }
    }
    return found;
  }
}
