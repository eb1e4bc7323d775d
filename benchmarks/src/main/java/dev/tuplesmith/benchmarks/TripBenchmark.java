package dev.tuplesmith.benchmarks;

import dev.tuplesmith.benchmarks.shapes.Shape;
import dev.tuplesmith.benchmarks.shapes.Workload;
import dev.tuplesmith.benchmarks.trips.Route;
import dev.tuplesmith.benchmarks.trips.Trip;
import java.io.IOException;
import java.net.Socket;
import java.util.ServiceLoader;
import java.util.concurrent.TimeUnit;
import org.apache.storm.serialization.SerializationRegister;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Times one route with one shape. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(time = 100, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = TripBenchmark.MEASURED_TURNS, time = 50, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgs = {
      "-Xms256m",
      "-Xmx256m",
      "-XX:+AlwaysPreTouch",
      "-XX:+UseG1GC",
      "-XX:CompileCommand=quiet",
      "-XX:CompileCommand=dontinline,dev.tuplesmith.benchmarks.trips.*::send",
      "-XX:CompileCommand=dontinline,dev.tuplesmith.benchmarks.trips.*::receive"
    })
@SuppressWarnings("NullAway.Init") // JMH sets the parameters, then calls setUp.
public class TripBenchmark {
  static final int MEASURED_TURNS = 20;

  @Param public Route route;
  @Param public Shape shape;

  @Param("0")
  public int turnsPort;

  private Socket turns;
  private Trip trip;
  private int next;

  @Setup
  public void setUp() throws IOException {
    boolean hooked = ServiceLoader.load(SerializationRegister.class).findFirst().isPresent();
    if (hooked != route.hasLibrary()) {
      throw new IllegalStateException(route + " runs on the wrong class path");
    }
    trip = route.trip(shape);
    turns = Turns.join(turnsPort);
  }

  @Setup(Level.Iteration)
  public void awaitTurn() throws IOException {
    Turns.pass(turns);
  }

  /** A JVM that shuts down would disturb the others' last turn. */
  @TearDown
  public void awaitTheOthers() throws IOException {
    Turns.pass(turns);
    turns.close();
  }

  @Benchmark
  public long trip() {
    return trip.run(next++ & (Workload.ROWS - 1));
  }
}
