package dev.tuplesmith.internal.codec;

import org.jspecify.annotations.Nullable;

/** Is shown the values directly inside a value. */
public interface PartVisitor {
  /**
   * The step is a field's name, an {@code [index]}, or empty for the same value as another type.
   */
  void visit(String step, Codec<?> type, @Nullable Object part);
}
