package dev.tuplesmith.testing;

import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedStream;
import dev.tuplesmith.internal.harness.Setup;
import dev.tuplesmith.internal.harness.Simulation;
import dev.tuplesmith.internal.harness.SpoutMessage.Fate;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.tuple.Tuple;

/**
 * Runs a whole topology on the test's thread, with no cluster. It uses Storm's own groupers, acker,
 * windows and checkpoints, and every tuple is serialized as if between workers. Each call returns
 * when all the tuples that it caused have been executed. Time passes only in {@link #advance}, so a
 * test runs the same way each time.
 *
 * <p>What a component throws stops the topology. It reaches the test as the cause of an {@link
 * IllegalStateException} that names the component and the input. The faults that {@link
 * BoltHarness} finds, and an endless loop, are thrown as an {@link AssertionError}.
 */
public final class TopologyHarness implements AutoCloseable {
  private final Simulation simulation;

  private TopologyHarness(Simulation simulation) {
    this.simulation = simulation;
  }

  /** Sets up a harness for a topology, which is not changed. */
  public static Builder of(StormTopology topology) {
    return new Builder(topology);
  }

  /** Says how to run a topology. */
  public static final class Builder {
    private final StormTopology topology;
    private final Setup setup = new Setup();

    private Builder(StormTopology topology) {
      this.topology = topology;
    }

    /** Adds settings of the topology, such as the {@code Config} that you submit it with. */
    public Builder conf(Map<String, ?> settings) {
      setup.conf(settings);
      return this;
    }

    /**
     * Leaves a component's code out. In place of a spout, the test sends messages. In place of a
     * bolt, the harness acks each input and emits nothing.
     */
    public Builder replace(String component) {
      setup.replace(component);
      return this;
    }

    /** As {@link HarnessBuilder#allowChangedInputs}, for every bolt. */
    public Builder allowChangedInputs() {
      setup.allowChangedInputs();
      return this;
    }

    /**
     * Sets how many emits count as endless: those that follow from one message or timer, or those
     * of the spouts in one {@link TopologyHarness#drainSpouts}. The default is 100,000.
     */
    public Builder maxEmits(int limit) {
      setup.maxEmits(limit);
      return this;
    }

    /**
     * Prepares a copy of its component for each task, activates the spouts, and gives stateful
     * bolts their state. Each call starts a new run.
     *
     * @throws IllegalArgumentException if Nimbus would refuse the wiring
     * @throws UnsupportedOperationException naming each part that the harness cannot run faithfully
     */
    public TopologyHarness start() {
      return new TopologyHarness(new Simulation(topology, setup));
    }
  }

  /** Sends a value on the default stream of a replaced spout. */
  public <T> Message send(String spout, Schema<T> schema, T value) {
    return send(spout, schema.stream(), value);
  }

  /** Sends a value on this stream of a replaced spout. */
  public <T> Message send(String spout, TypedStream<T> stream, T value) {
    return send(spout, stream.id(), stream.schema().values(value));
  }

  /**
   * Sends typed or untyped values from the first task of a replaced spout. The message is not
   * replayed if it fails.
   *
   * @throws IllegalArgumentException if the spout is not replaced, or has no such stream
   */
  public Message send(String spout, String streamId, List<Object> values) {
    return new Message(simulation.feed(spout, streamId, values));
  }

  /** Asks each task of a spout for a tuple, unless its executor has the most pending allowed. */
  public void nextTuple(String spout) {
    simulation.nextTuple(spout);
  }

  /** Asks the spouts for tuples, in turn, until a whole round brings none. */
  public void drainSpouts() {
    simulation.drainSpouts();
  }

  /**
   * Moves the clock, which starts at zero. Ticks, windows, watermarks, checkpoints and timeouts
   * fire on the way, each at its time. Your spouts are not asked for tuples.
   */
  public void advance(Duration time) {
    simulation.advance(time);
  }

  /** The values that a component has emitted on its default stream, read as this schema. */
  public <T> List<T> emitted(String component, Schema<T> schema) {
    return emitted(component, schema.stream());
  }

  /** The values that a component has emitted on the stream with this id, read as its schema. */
  public <T> List<T> emitted(String component, TypedStream<T> stream) {
    return simulation.journal().values(component, stream);
  }

  /**
   * The tuples that all tasks of a component have emitted on a stream, whether or not it is read.
   *
   * @throws IllegalArgumentException if there is no such component or stream
   */
  public List<Tuple> emitted(String component, String streamId) {
    return simulation.journal().emits(component, streamId);
  }

  /** Each tuple that a bolt has got, with the task that got it. Ticks are left out. */
  public List<Emit> received(String bolt) {
    return simulation.journal().received(bolt).stream().map(Emit::new).toList();
  }

  /** The messages of all spouts whose whole tree was acked, in that order. */
  public List<Message> acked() {
    return messages(Fate.ACKED);
  }

  /** The messages of all spouts that failed or timed out, in that order. */
  public List<Message> failed() {
    return messages(Fate.FAILED);
  }

  /** The messages of all spouts that were neither acked nor failed yet. */
  public List<Message> pending() {
    return messages(Fate.PENDING);
  }

  private List<Message> messages(Fate fate) {
    return simulation.journal().messages(fate).stream().map(Message::new).toList();
  }

  /** What a component passed to {@code reportError}. */
  public List<Throwable> errors(String component) {
    return simulation.journal().errors(component);
  }

  /**
   * Closes the spouts, cleans the bolts up, and checks every tuple of the test again. Messages may
   * stay pending.
   *
   * @throws AssertionError with the faults that were not reported yet
   */
  @Override
  public void close() {
    simulation.close();
  }
}
