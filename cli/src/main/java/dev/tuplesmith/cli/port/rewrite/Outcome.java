package dev.tuplesmith.cli.port.rewrite;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What became of one site.
 *
 * @param isSurveyed whether a surveyed component is known to run it
 * @param whyLeft null if it was rewritten
 */
public record Outcome(
    Kind kind, Path file, long line, boolean isSurveyed, @Nullable String whyLeft) {
  /** What a site does. */
  public enum Kind {
    READ,
    EMIT,
    DECLARATION
  }
}
