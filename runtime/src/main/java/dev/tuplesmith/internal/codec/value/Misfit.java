package dev.tuplesmith.internal.codec.value;

import dev.tuplesmith.wire.InvalidValueException;
import org.jspecify.annotations.Nullable;

/** The part of {@link InvalidValueException} that can say what is wrong and show no value. */
public abstract class Misfit extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** Null unless {@link Misfits} made it: the words of others may quote anything. */
  private @Nullable String bareProblem;

  private String barePath = "";

  protected Misfit(String problem) {
    super(problem);
  }

  protected static String join(String step, String path) {
    return path.isEmpty() || path.startsWith("[") ? step + path : step + '.' + path;
  }

  /** A step in brackets may be a map's key. */
  protected final void noteStep(String step) {
    barePath = join(step.startsWith("[") ? "[]" : step, barePath);
  }

  final void setBareProblem(String problem) {
    bareProblem = problem;
  }

  /** The same fault with no value in its message, and with others' failures withheld. */
  public final InvalidValueException withoutValues() {
    InvalidValueException bare =
        Misfits.of(bareProblem != null ? bareProblem : "the value is refused");
    bare.setStackTrace(getStackTrace());
    for (Throwable failure : getSuppressed()) {
      bare.addSuppressed(Withheld.of(failure));
    }
    return barePath.isEmpty() ? bare : bare.within(barePath);
  }
}
