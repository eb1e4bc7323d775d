package dev.tuplesmith.testing;

import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedStream;
import dev.tuplesmith.internal.harness.LoneBolt;
import dev.tuplesmith.internal.harness.Setup;
import dev.tuplesmith.internal.harness.Simulation;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.state.State;
import org.apache.storm.topology.IBasicBolt;
import org.apache.storm.topology.IRichBolt;
import org.apache.storm.topology.IStatefulBolt;
import org.apache.storm.topology.IStatefulWindowedBolt;
import org.apache.storm.topology.IWindowedBolt;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.utils.Utils;

/**
 * Runs one bolt, typed or plain, on the test's thread and with no cluster. The bolt goes through
 * Java serialization, and every input and emit through Storm's own Kryo set-up, so what would fail
 * between workers fails here. Task hooks are called, and a bolt that listens for credentials gets
 * an empty map before {@code prepare}.
 *
 * <p>What the bolt throws reaches the caller. Faults that Storm would not notice are thrown as an
 * {@link AssertionError}, by the call that caused them or at the latest by {@link #close}: a value
 * changed after its emit or in an input, a value of another schema than its stream declares, an
 * input never acked or acked twice, an anchor that was acked already, and a refused emit whose
 * exception the bolt swallowed.
 */
public final class BoltHarness implements AutoCloseable {
  static final String BOLT = "bolt";

  private final List<Source> sources;
  private final Simulation simulation;
  private final LoneBolt bolt;

  BoltHarness(StormTopology topology, Setup setup, List<Source> sources) {
    this.sources = sources;
    simulation = new Simulation(topology, setup);
    bolt = new LoneBolt(simulation);
  }

  /** Sets up a harness for a typed or a rich bolt. */
  public static HarnessBuilder of(IRichBolt bolt) {
    return new HarnessBuilder(topology -> topology.setBolt(BOLT, bolt));
  }

  /** Sets up a harness for a basic bolt. */
  public static HarnessBuilder of(IBasicBolt bolt) {
    return new HarnessBuilder(topology -> topology.setBolt(BOLT, bolt));
  }

  /** Sets up a harness for a windowed bolt, whose last window may stay pending. */
  public static HarnessBuilder of(IWindowedBolt bolt) {
    return new HarnessBuilder(topology -> topology.setBolt(BOLT, bolt));
  }

  /** Sets up a harness for a stateful bolt. Its acks take effect at a {@link #checkpoint}. */
  public static <S extends State> HarnessBuilder of(IStatefulBolt<S> bolt) {
    return new HarnessBuilder(topology -> topology.setBolt(BOLT, bolt));
  }

  /** Sets up a harness for a stateful windowed bolt, whose last window may stay pending. */
  public static <S extends State> HarnessBuilder of(IStatefulWindowedBolt<S> bolt) {
    return new HarnessBuilder(topology -> topology.setBolt(BOLT, bolt));
  }

  /** Executes a value from the one input with this schema. Returns the tuple that the bolt got. */
  public <T> Tuple send(Schema<T> schema, T value) {
    Source source = only(schema, in -> in.typed() != null && in.typed().schema() == schema);
    return send(source, schema.values(value));
  }

  /** Executes a value from the one input with this stream. Returns the tuple that the bolt got. */
  public <T> Tuple send(TypedStream<T> stream, T value) {
    return send(only(stream, in -> stream.equals(in.typed())), stream.schema().values(value));
  }

  /** Executes typed or untyped values from the only input. Returns the tuple that the bolt got. */
  public Tuple send(List<Object> values) {
    return send(only(values, in -> true), values);
  }

  /** Executes typed or untyped values from this input. Returns the tuple that the bolt got. */
  public Tuple send(String component, String streamId, List<Object> values) {
    String wanted = "'%s'/'%s'".formatted(component, streamId);
    return send(only(wanted, in -> in.is(component, streamId)), values);
  }

  private Source only(Object wanted, Predicate<Source> fits) {
    List<Source> found = sources.stream().filter(fits).toList();
    if (found.size() != 1) {
      throw new IllegalArgumentException(
          found.isEmpty()
              ? "No input fits %s. The inputs are %s".formatted(wanted, sources)
              : "Several inputs fit %s: %s. Name the component and stream"
                  .formatted(wanted, found));
    }
    return found.get(0);
  }

  private Tuple send(Source from, List<Object> values) {
    return bolt.execute(
        TestTuples.root(simulation.context(), from.component(), from.streamId(), values));
  }

  /** Executes a tick tuple. The harness sends none by itself. */
  public void tick() {
    bolt.tick();
  }

  /**
   * Moves a bolt's watermark up to the latest timestamp less its lag, which executes the event-time
   * windows that are then complete. The harness never does so by itself.
   */
  public void advanceWatermark() {
    bolt.advanceWatermark();
  }

  /**
   * Prepares and commits a stateful bolt's state, which releases the acks that it has made.
   *
   * @throws IllegalStateException if the bolt throws, after its state is rolled back
   */
  public void checkpoint() {
    bolt.checkpoint();
  }

  /**
   * Waits for what the bolt does on another thread, or for a window in processing time.
   *
   * @throws AssertionError if the condition is still false after the timeout, and as soon as the
   *     collector finds a fault
   */
  public void await(Duration timeout, BooleanSupplier condition) {
    long start = System.nanoTime();
    while (!condition.getAsBoolean()) {
      simulation.reportFaults();
      if (Duration.ofNanos(System.nanoTime() - start).compareTo(timeout) > 0) {
        throw new AssertionError(
            "Still waiting after %d ms, with %d emits, %d inputs pending and the errors %s"
                .formatted(timeout.toMillis(), emits().size(), pending().size(), errors()));
      }
      Utils.sleepNoSimulation(1);
    }
    simulation.reportFaults();
  }

  /** The values emitted so far on the default stream, read as this schema. */
  public <T> List<T> emitted(Schema<T> schema) {
    return emitted(schema.stream());
  }

  /**
   * The values emitted so far on the stream with this id, read as its schema.
   *
   * @throws IllegalArgumentException if the bolt declares no such stream
   */
  public <T> List<T> emitted(TypedStream<T> stream) {
    return simulation.journal().values(BOLT, stream);
  }

  /** Every emit so far, on any stream, with its anchors. */
  public List<Emit> emits() {
    return simulation.journal().sentBy(BOLT).stream().map(Emit::new).toList();
  }

  /** The inputs that were acked, in that order. */
  public List<Tuple> acked() {
    return bolt.ledger().acked();
  }

  /** The inputs that were failed, in that order. */
  public List<Tuple> failed() {
    return bolt.ledger().failed();
  }

  /** The inputs that were neither acked nor failed yet. */
  public List<Tuple> pending() {
    return bolt.ledger().pending();
  }

  /** What the bolt passed to {@code reportError}. */
  public List<Throwable> errors() {
    return simulation.journal().errors(BOLT);
  }

  /**
   * Checkpoints a stateful bolt, calls {@code cleanup}, and checks every tuple of the test again.
   *
   * @throws AssertionError with the faults that were not reported yet
   */
  @Override
  public void close() {
    try (simulation) {
      if (bolt.isStateful() && !simulation.isClosed()) {
        bolt.checkpoint();
      }
    }
  }
}
