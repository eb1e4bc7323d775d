package dev.tuplesmith.benchmarks;

import dev.tuplesmith.benchmarks.shapes.Shape;
import dev.tuplesmith.benchmarks.shapes.Workload;
import dev.tuplesmith.benchmarks.trips.Route;
import dev.tuplesmith.benchmarks.trips.Trip;
import java.io.File;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** One route with one shape, in a JVM of its own. */
record Fork(Route route, Shape shape) {
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  /** What one tuple cost. */
  record Cost(double nanos, double allocatedBytes) {}

  Cost run() throws RunnerException {
    // JMH gives a fork this property as its class path.
    System.setProperty("java.class.path", route.hasLibrary() ? CLASS_PATH : withoutLibrary());
    try {
      RunResult result =
          new Runner(
                  new OptionsBuilder()
                      .include(TripBenchmark.class.getName())
                      .param("route", route.name())
                      .param("shape", shape.name())
                      .addProfiler(GCProfiler.class)
                      .verbosity(VerboseMode.SILENT)
                      .shouldFailOnError(true)
                      .build())
              .runSingle();
      return new Cost(
          result.getPrimaryResult().getStatistics().getPercentile(50),
          Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
              .getScore());
    } finally {
      System.setProperty("java.class.path", CLASS_PATH);
    }
  }

  double meanWireBytes() {
    Trip trip = route.trip(shape);
    double total = 0;
    for (int row = 0; row < Workload.ROWS; row++) {
      trip.run(row);
      total += trip.wireBytes();
    }
    return total / Workload.ROWS;
  }

  private static String withoutLibrary() {
    return Stream.of(CLASS_PATH.split(File.pathSeparator))
        .filter(entry -> !new File(entry).getName().startsWith("tuplesmith-runtime"))
        .collect(Collectors.joining(File.pathSeparator));
  }
}
