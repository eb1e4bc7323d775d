package dev.tuplesmith.internal.component.grouping;

import dev.tuplesmith.Key;
import java.util.List;

/** The grouping behind {@code Groupings.byKey}, as the check finds it in a topology. */
public interface KeyedGrouping {
  /** The names of the key's fields, in order. */
  List<String> fields();

  /** One for each field, or none if the grouping was given only names. */
  List<Key<?>> keys();
}
