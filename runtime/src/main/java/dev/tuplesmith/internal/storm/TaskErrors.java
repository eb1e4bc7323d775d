package dev.tuplesmith.internal.storm;

import java.util.function.Consumer;
import org.apache.storm.executor.error.IReportError;
import org.apache.storm.executor.error.ReportErrorAndDie;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Puts an error in Storm's list of a component's errors, from code that Storm gives no collector,
 * such as a timestamp extractor. Pinned by {@code TimestampErrorsTest}.
 */
public final class TaskErrors {
  private static final Logger LOG = LoggerFactory.getLogger(TaskErrors.class);
  private static final ThreadLocal<@Nullable IReportError> STAND_IN = new ThreadLocal<>();

  private TaskErrors() {}

  /** Reports for the component that this thread runs. If it runs none, the error is logged. */
  public static void report(Throwable error) {
    IReportError reporter = STAND_IN.get();
    if (reporter == null) {
      reporter = executorsReporter();
    }
    if (reporter == null) {
      LOG.error(error.getMessage(), error);
    } else {
      reporter.report(error);
    }
  }

  /** Runs a step of a component outside a worker, and takes what it reports. */
  public static void collect(Consumer<Throwable> errors, Runnable step) {
    IReportError outer = STAND_IN.get();
    STAND_IN.set(errors::accept);
    try {
      step.run();
    } finally {
      STAND_IN.set(outer);
    }
  }

  /** An executor's thread holds its reporter, to tell of the exception that ends it. */
  private static @Nullable IReportError executorsReporter() {
    try {
      return Thread.currentThread().getUncaughtExceptionHandler()
              instanceof ReportErrorAndDie handler
          ? (IReportError) Insides.read(ReportErrorAndDie.class, "reportError", handler)
          : null;
    } catch (UnsupportedOperationException hidden) {
      return null;
    }
  }
}
