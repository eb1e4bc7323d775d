package dev.tuplesmith.cli.draft;

import com.palantir.javapoet.TypeName;
import java.util.List;

/**
 * The type for a field, given what a survey saw in it.
 *
 * @param doubts a sentence for each place where the evidence is thin or mixed
 */
public record Guess(TypeName type, boolean isOpen, boolean isOpaque, List<String> doubts) {
  /** All but the doubts, which follow from counts. */
  List<Object> shape() {
    return List.of(type, isOpen, isOpaque);
  }
}
