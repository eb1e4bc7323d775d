package dev.tuplesmith.internal.json.tree;

import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** Where JSON comes from, which decides what becomes of a name that a type does not have. */
public interface JsonSource {
  /** Refuses every such name. */
  JsonSource STRICT =
      (type, name, json, known) -> {
        throw JsonMisfit.of(type.getSimpleName() + " has no such field");
      };

  /** Returns if the name is to be passed over. */
  void unknown(Class<?> type, String name, @Nullable Object json, Collection<String> known);
}
