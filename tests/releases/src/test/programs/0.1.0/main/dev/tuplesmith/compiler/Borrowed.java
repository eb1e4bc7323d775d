package dev.tuplesmith.compiler;

/** Opens a package-private helper of the release's tests to the program. */
public final class Borrowed {
  private Borrowed() {}

  public static Object randomValue(Class<?> type, long seed) {
    try {
      return new RandomValues(seed).next(type);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
