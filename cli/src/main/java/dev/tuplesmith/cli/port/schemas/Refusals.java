package dev.tuplesmith.cli.port.schemas;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import javax.lang.model.type.TypeMirror;

/** The types that the processor has refused in a field. It alone knows which it can encode. */
public final class Refusals {
  private final Map<String, Integer> counts = new HashMap<>();

  /** How often: after one refusal a field is opaque, and after two it is an {@code Object}. */
  int of(TypeMirror boxed) {
    return counts.getOrDefault(boxed.toString(), 0);
  }

  /** Returns whether anything is left to try. */
  public boolean add(Collection<TypeMirror> boxed) {
    return !boxed.stream()
        .map(TypeMirror::toString)
        .distinct()
        .filter(type -> counts.merge(type, 1, Integer::sum) <= 2)
        .toList()
        .isEmpty();
  }
}
