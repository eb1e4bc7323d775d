package dev.tuplesmith.internal.codec;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Looks through a value for a sensitive field, since an open field may hold any schema. */
final class SecretSearch implements PartVisitor {
  /** An adapter that makes new objects can hide a cycle. */
  private static final int MAX_PARTS = 1_000_000;

  private record Part(Codec<Object> type, Object value) {}

  private final Deque<Part> open = new ArrayDeque<>();
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());

  private SecretSearch() {}

  /** True also if the value cannot be looked through. */
  static boolean finds(Codec<?> type, @Nullable Object value) {
    SecretSearch search = new SecretSearch();
    search.visit("", type, value);
    try {
      for (int visited = 0; !search.open.isEmpty(); visited++) {
        Part part = search.open.pop();
        if (part.type.holdsSecrets() || visited > MAX_PARTS) {
          return true;
        }
        part.type.visitParts(part.value, search);
      }
      return false;
    } catch (RuntimeException doesNotFit) {
      return true;
    }
  }

  @Override
  @SuppressWarnings("unchecked") // The part is of that type.
  public void visit(String step, Codec<?> type, @Nullable Object part) {
    if (part != null && (step.isEmpty() || seen.add(part))) {
      open.push(new Part((Codec<Object>) type, part));
    }
  }
}
