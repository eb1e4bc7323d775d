package dev.tuplesmith.benchmarks.trips;

/** One contender's whole work for a row: build it, move it, read it and use every field. */
public interface Trip {
  /** Returns the sum over the row's fields, which is the same for every contender. */
  long run(int row);

  /** How many bytes the last row took on the wire. */
  int wireBytes();

  static Trip inTurn(Trip[] trips) {
    return new Trip() {
      private int last;

      @Override
      public long run(int row) {
        last = row % trips.length;
        return trips[last].run(row);
      }

      @Override
      public int wireBytes() {
        return trips[last].wireBytes();
      }
    };
  }
}
