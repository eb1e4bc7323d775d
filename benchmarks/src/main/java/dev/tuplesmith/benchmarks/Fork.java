package dev.tuplesmith.benchmarks;

import dev.tuplesmith.benchmarks.shapes.Shape;
import dev.tuplesmith.benchmarks.shapes.Workload;
import dev.tuplesmith.benchmarks.trips.Route;
import dev.tuplesmith.benchmarks.trips.Trip;
import java.io.File;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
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

  /** What one tuple cost; the time is that of each turn. */
  record Cost(Rounds nanos, double allocatedBytes) {}

  /** Starts these forks of one shape, and lets them take turns. */
  static Map<Fork, Cost> runInTurns(List<Fork> forks) throws IOException {
    System.setProperty("jmh.ignoreLock", "true");
    Map<Fork, CompletableFuture<Cost>> running = new HashMap<>();
    try (Turns turns = new Turns()) {
      for (Fork fork : forks) {
        // JMH gives a fork this property as its class path.
        System.setProperty(
            "java.class.path", fork.route.hasLibrary() ? CLASS_PATH : withoutLibrary());
        running.put(
            fork,
            CompletableFuture.supplyAsync(
                () -> fork.run(turns.port()), runner -> new Thread(runner).start()));
        turns.admit();
      }
      turns.play(forks.get(0).warmUpTurns() + TripBenchmark.MEASURED_TURNS);
    } catch (IOException e) {
      // A fork's own failure says more than its silence.
      running.values().forEach(cost -> cost.getNow(null));
      throw e;
    } finally {
      System.setProperty("java.class.path", CLASS_PATH);
    }
    return forks.stream()
        .collect(
            Collectors.toMap(
                fork -> fork, fork -> Objects.requireNonNull(running.get(fork)).join()));
  }

  /** The JIT takes over ten seconds for code that names hundreds of fields. */
  private int warmUpTurns() {
    return Shape.WIDE.contains(shape) ? 200 : 25;
  }

  private Cost run(int turnsPort) {
    RunResult result;
    try {
      result =
          new Runner(
                  new OptionsBuilder()
                      .include(TripBenchmark.class.getName())
                      .param("route", route.name())
                      .param("shape", shape.name())
                      .param("turnsPort", Integer.toString(turnsPort))
                      .warmupIterations(warmUpTurns())
                      .addProfiler(GCProfiler.class)
                      .verbosity(VerboseMode.SILENT)
                      .shouldFailOnError(true)
                      .build())
              .runSingle();
    } catch (RunnerException e) {
      throw new IllegalStateException(this + " failed", e);
    }
    return new Cost(
        new Rounds(
            result.getAggregatedResult().getIterationResults().stream()
                .map(turn -> turn.getPrimaryResult().getScore())
                .toList()),
        Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm")).getScore());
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
