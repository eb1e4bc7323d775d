package dev.tuplesmith.testing;

import dev.tuplesmith.context.MessageId;
import dev.tuplesmith.context.TupleImpl;
import dev.tuplesmith.internal.harness.watch.Faults;
import dev.tuplesmith.internal.harness.watch.Inspector;
import dev.tuplesmith.internal.harness.watch.WorkerLink;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.storm.spout.CheckpointSpout;
import org.apache.storm.task.IOutputCollector;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/** The collector of the bolt under test. Any thread may call it. */
final class RecordingCollector implements IOutputCollector {
  private final TestTopology topology;
  private final WorkerLink link;
  private final Inspector inspector;
  private final Faults faults;
  private final List<Emit> emits = new ArrayList<>();
  private final List<Throwable> errors = new ArrayList<>();

  RecordingCollector(TestTopology topology, WorkerLink link, Inspector inspector, Faults faults) {
    this.topology = topology;
    this.link = link;
    this.inspector = inspector;
    this.faults = faults;
  }

  @Override
  public List<Integer> emit(
      String streamId, @Nullable Collection<Tuple> anchors, List<Object> values) {
    if (streamId.equals(CheckpointSpout.CHECKPOINT_STREAM_ID)) {
      return List.of();
    }
    int task = topology.consumerTasks().get(0);
    record(task, false, streamId, anchors, values);
    return List.of(task);
  }

  @Override
  public void emitDirect(
      int task, String streamId, @Nullable Collection<Tuple> anchors, List<Object> values) {
    record(task, true, streamId, anchors, values);
  }

  private synchronized void record(
      int task,
      boolean direct,
      String streamId,
      @Nullable Collection<Tuple> anchors,
      List<Object> values) {
    try {
      requireRoute(task, direct, streamId);
      List<Tuple> parents = anchors == null ? List.of() : List.copyOf(anchors);
      MessageId id = MessageId.childOf(parents, ThreadLocalRandom.current());
      Tuple sent = new TupleImpl(topology.context(), values, topology.task(), streamId, id);
      Tuple received = link.transfer(sent);
      inspector.emitted(sent, parents);
      emits.add(new Emit(received, parents, task));
    } catch (RuntimeException refusal) {
      faults.addThrown(refusal);
      throw refusal;
    }
  }

  private void requireRoute(int task, boolean direct, String streamId) {
    if (topology.output(streamId).is_direct() != direct) {
      String rule =
          direct ? "is not direct, so it takes emit" : "is direct, so it takes emitDirect";
      throw new IllegalArgumentException("Stream '" + streamId + "' " + rule);
    }
    if (!topology.consumerTasks().contains(task)) {
      throw new IllegalArgumentException(
          "Task %d does not read stream '%s', so Storm would drop the tuple. The consumer's tasks are %s"
              .formatted(task, streamId, topology.consumerTasks()));
    }
  }

  @Override
  public void ack(Tuple input) {
    inspector.ledger().ack(input);
  }

  @Override
  public void fail(Tuple input) {
    inspector.ledger().fail(input);
  }

  @Override
  public synchronized void reportError(Throwable error) {
    errors.add(error);
  }

  /** Nothing times out here. */
  @Override
  public void resetTimeout(Tuple input) {}

  /** Nothing is buffered here. */
  @Override
  public void flush() {}

  synchronized List<Emit> emits() {
    return List.copyOf(emits);
  }

  synchronized List<Throwable> errors() {
    return List.copyOf(errors);
  }
}
