package dev.tuplesmith.benchmarks.trips;

/**
 * A trip in the two halves that Storm runs on different threads. The benchmark's JVM options keep
 * the JIT from compiling them as one method, which it never can in a worker. The message is an
 * {@code Object}, since those options would make a second call of each bridge method.
 */
abstract class Halves implements Trip {
  int wireBytes;

  /** Builds the row and writes it. */
  abstract Object send(int row);

  /** Reads the row and uses every field. */
  abstract long receive(Object message);

  @Override
  public final long run(int row) {
    return receive(send(row));
  }

  @Override
  public final int wireBytes() {
    return wireBytes;
  }
}
