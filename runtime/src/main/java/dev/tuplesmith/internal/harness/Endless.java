package dev.tuplesmith.internal.harness;

import org.jspecify.annotations.Nullable;

/** Stops a topology that does not come to rest. As an error, it passes through a bolt's code. */
final class Endless extends AssertionError {
  private static final long serialVersionUID = 1;

  Endless(String message, @Nullable Throwable lastReported) {
    super(message, lastReported);
  }
}
