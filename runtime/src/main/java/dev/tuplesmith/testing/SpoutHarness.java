package dev.tuplesmith.testing;

import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedStream;
import dev.tuplesmith.internal.harness.Setup;
import dev.tuplesmith.internal.harness.Simulation;
import dev.tuplesmith.internal.harness.SpoutMessage.Fate;
import java.util.List;
import java.util.Map;
import org.apache.storm.topology.IRichSpout;
import org.apache.storm.topology.TopologyBuilder;

/**
 * Runs one task of a spout, typed or plain, on the test's thread. The test asks it for tuples, and
 * acks or fails them. It is a {@link TopologyHarness} with one spout, whose id is {@code "spout"},
 * and it reports exceptions and faults in the same way.
 */
public final class SpoutHarness implements AutoCloseable {
  private static final String SPOUT = "spout";

  private final Simulation simulation;

  private SpoutHarness(Simulation simulation) {
    this.simulation = simulation;
  }

  /** Sets up a harness for a spout. */
  public static Builder of(IRichSpout spout) {
    return new Builder(spout);
  }

  /** Describes the topology around a spout. */
  public static final class Builder {
    private final IRichSpout spout;
    private final Setup setup = new Setup();

    private Builder(IRichSpout spout) {
      this.spout = spout;
    }

    /** Adds settings of the topology, such as a {@code Config} with its Kryo registrations. */
    public Builder conf(Map<String, ?> settings) {
      setup.conf(settings);
      return this;
    }

    /** As {@link HarnessBuilder#consumer}. */
    public Builder consumer(String component, int tasks) {
      setup.consumer(component, tasks);
      return this;
    }

    /**
     * Copies the spout by Java serialization, then opens and activates the copy. Each call starts a
     * new copy.
     */
    public SpoutHarness start() {
      TopologyBuilder topology = new TopologyBuilder();
      topology.setSpout(SPOUT, spout).setNumTasks(1);
      return new SpoutHarness(new Simulation(setup.isolate(topology, SPOUT), setup));
    }
  }

  /**
   * Asks the spout for a tuple, unless it is deactivated or has the most pending that is allowed.
   */
  public void nextTuple() {
    simulation.nextTuple(SPOUT);
  }

  /**
   * Calls {@link #nextTuple} until that brings none.
   *
   * @throws AssertionError if the spout has not run dry after 100,000 emits
   */
  public void drain() {
    simulation.drainSpouts();
  }

  /**
   * Acks the oldest pending message with this id.
   *
   * @throws IllegalArgumentException if there is none
   */
  public void ack(Object messageId) {
    simulation.decide(messageId, Fate.ACKED);
  }

  /**
   * Fails the oldest pending message with this id, as a bolt or a timeout would.
   *
   * @throws IllegalArgumentException if there is none
   */
  public void fail(Object messageId) {
    simulation.decide(messageId, Fate.FAILED);
  }

  /** Deactivates the spout, if it is active. */
  public void deactivate() {
    simulation.setActive(false);
  }

  /** Activates the spout again. */
  public void activate() {
    simulation.setActive(true);
  }

  /** The values emitted so far on the default stream, read as this schema. */
  public <T> List<T> emitted(Schema<T> schema) {
    return emitted(schema.stream());
  }

  /**
   * The values emitted so far on the stream with this id, read as its schema.
   *
   * @throws IllegalArgumentException if the spout declares no such stream
   */
  public <T> List<T> emitted(TypedStream<T> stream) {
    return simulation.journal().values(SPOUT, stream);
  }

  /** Every emit so far, on any stream, with its receiving task. */
  public List<Emit> emits() {
    return simulation.journal().sentBy(SPOUT).stream().map(Emit::new).toList();
  }

  /** The messages that were neither acked nor failed yet, oldest first. */
  public List<Message> pending() {
    return simulation.journal().messages(Fate.PENDING).stream().map(Message::new).toList();
  }

  /** What the spout passed to {@code reportError}. */
  public List<Throwable> errors() {
    return simulation.journal().errors(SPOUT);
  }

  /**
   * Deactivates and closes the spout, and checks every tuple of the test again.
   *
   * @throws AssertionError with the faults that were not reported yet
   */
  @Override
  public void close() {
    simulation.close();
  }
}
