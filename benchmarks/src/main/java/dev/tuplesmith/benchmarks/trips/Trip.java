package dev.tuplesmith.benchmarks.trips;

/** One contender's whole work for a row: build it, move it, read it and use every field. */
public abstract class Trip {
  int wireBytes;

  /** Returns the sum over the row's fields, which is the same for every contender. */
  public abstract long run(int row);

  /** How many bytes the last row took on the wire. */
  public final int wireBytes() {
    return wireBytes;
  }
}
