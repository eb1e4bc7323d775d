package dev.tuplesmith.compiler;

/** Opens two package-private helpers of the release's tests to the program. */
public final class Borrowed {
  private Borrowed() {}

  public static Object randomValue(Class<?> type, long seed) {
    try {
      return new RandomValues(seed).next(type);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** All of a value as text, found with no help from the runtime. */
  public static String dump(Object value) {
    return Dump.of(value);
  }
}
