package dev.tuplesmith.testing;

import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedValues;
import dev.tuplesmith.context.MessageId;
import dev.tuplesmith.context.TupleImpl;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.storm.spout.CheckpointSpout;
import org.apache.storm.task.IOutputCollector;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/** The collector of the bolt under test. Any thread may call it. */
final class RecordingCollector implements IOutputCollector {
  private final TestTopology topology;
  private final WorkerLink link;
  private final MutationWatch watch;
  private final AckLedger ledger;
  private final Faults faults;
  private final Set<@Nullable List<?>> inputs = Collections.newSetFromMap(new IdentityHashMap<>());
  private final List<Emit> emits = new ArrayList<>();
  private final List<Throwable> errors = new ArrayList<>();

  RecordingCollector(
      TestTopology topology,
      WorkerLink link,
      MutationWatch watch,
      AckLedger ledger,
      Faults faults) {
    this.topology = topology;
    this.link = link;
    this.watch = watch;
    this.ledger = ledger;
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
      checkNames(streamId, values);
      watch.watchEmit(sent);
      parents.forEach(ledger::anchor);
      emits.add(new Emit(received, parents, task));
    } catch (RuntimeException refusal) {
      faults.addThrown(refusal);
      throw refusal;
    }
  }

  /** Passing an input's values on under other names is how plain Storm renames fields. */
  synchronized void mayPassOn(Tuple input) {
    inputs.add(TypedValues.unwrap(input.getValues()));
  }

  /** Readers go by the stream's names, so they would take each value for another field. */
  private void checkNames(String streamId, List<Object> values) {
    TypedValues<?> typed = TypedValues.unwrap(values);
    Schema<?> declared = topology.context().getSchema(TestTopology.BOLT, streamId).orElse(null);
    if (typed != null
        && declared != null
        && !typed.schema().fields().equals(declared.fields())
        && !inputs.contains(typed)) {
      faults.add(
          "Stream '%s' is declared as %s %s, but the bolt emitted %s %s on it. Give each schema a stream id of its own."
              .formatted(
                  streamId, declared, declared.fields(), typed.schema(), typed.schema().fields()));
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
    ledger.ack(input);
  }

  @Override
  public void fail(Tuple input) {
    ledger.fail(input);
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
