package dev.tuplesmith.topology;

import dev.tuplesmith.internal.component.dispatch.Failures;
import org.apache.storm.tuple.Tuple;

/**
 * Handlers and hooks that may throw a checked exception. A lambda becomes one of these by itself,
 * so you need not name them. The exception goes on as the cause of Storm's {@code
 * ReportedFailedException}: it is reported, and the tuple that was being handled fails. Where there
 * is no such tuple, it ends the worker, as any other exception does.
 */
@SuppressWarnings({"AvoidCommonTypeNames", "JavaLangClash", "FunctionalInterfaceMethodChanged"})
public final class Checked {
  private Checked() {}

  /** A hook with no arguments. */
  @FunctionalInterface
  public interface Runnable extends java.lang.Runnable {
    /** Does the work. */
    void runChecked() throws Exception;

    @Override
    default void run() {
      try {
        runChecked();
      } catch (Exception e) {
        throw Failures.unchecked(e);
      }
    }
  }

  /**
   * A handler with one argument.
   *
   * @param <T> the argument's type
   */
  @FunctionalInterface
  public interface Consumer<T> extends java.util.function.Consumer<T> {
    /** Does the work. */
    void acceptChecked(T value) throws Exception;

    @Override
    default void accept(T value) {
      try {
        acceptChecked(value);
      } catch (Exception e) {
        throw Failures.unchecked(e);
      }
    }
  }

  /**
   * A handler or a hook with two arguments.
   *
   * @param <T> the first argument's type
   * @param <U> the second's
   */
  @FunctionalInterface
  public interface BiConsumer<T, U> extends java.util.function.BiConsumer<T, U> {
    /** Does the work. */
    void acceptChecked(T first, U second) throws Exception;

    @Override
    default void accept(T first, U second) {
      try {
        acceptChecked(first, second);
      } catch (Exception e) {
        throw Failures.unchecked(e);
      }
    }
  }

  /**
   * A hook for what a handler threw.
   *
   * @param <T> the type of the value that was being handled
   */
  @FunctionalInterface
  public interface ErrorHook<T> {
    /** Does the work. */
    void accept(T value, Tuple tuple, Exception thrown) throws Exception;
  }
}
