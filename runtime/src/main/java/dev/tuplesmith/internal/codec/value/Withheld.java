package dev.tuplesmith.internal.codec.value;

/** Stands in for another's exception, whose message and causes may quote a sensitive value. */
public final class Withheld extends RuntimeException {
  /** What is shown in place of a sensitive value. */
  public static final String VALUE = "<hidden>";

  private static final long serialVersionUID = 1;

  private Withheld(Throwable failure) {
    super(failure.getClass().getName() + " (its message may show a sensitive value)");
    setStackTrace(failure.getStackTrace());
  }

  /** Keeps the class's name and the stack trace. */
  public static Withheld of(Throwable failure) {
    return failure instanceof Withheld already ? already : new Withheld(failure);
  }

  /** The failure itself, unless it came through code that handles a sensitive field. */
  public static Throwable ifSecret(Throwable failure) {
    return Secrets.mayBeQuotedBy(failure) ? of(failure) : failure;
  }
}
