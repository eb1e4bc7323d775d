package dev.tuplesmith.internal.component.dispatch;

import org.apache.storm.topology.FailedException;
import org.apache.storm.topology.ReportedFailedException;
import org.apache.storm.utils.Utils;

/** Carries the checked exceptions of handlers through Storm's interfaces. */
public final class Failures {
  private Failures() {}

  /** Fails the input, as its parent does. A user's own could not be told from it otherwise. */
  private static final class CheckedFailure extends ReportedFailedException {
    private static final long serialVersionUID = 1;

    final Exception thrown;

    CheckedFailure(Exception thrown) {
      super(thrown);
      this.thrown = thrown;
    }
  }

  public static RuntimeException unchecked(Exception failure) {
    if (failure instanceof RuntimeException already) {
      return already;
    } else if (failure instanceof InterruptedException) {
      // That is how Storm stops a task, and it looks for this cause.
      Thread.currentThread().interrupt();
      return new IllegalStateException(failure);
    }
    return new CheckedFailure(failure);
  }

  /** What the handler threw. A request to fail the input or to stop the task is thrown again. */
  static Exception errorBehind(RuntimeException caught) {
    Exception thrown = caught instanceof CheckedFailure checked ? checked.thrown : caught;
    if (thrown instanceof FailedException
        || Utils.exceptionCauseIsInstanceOf(InterruptedException.class, thrown)) {
      throw caught;
    }
    return thrown;
  }
}
