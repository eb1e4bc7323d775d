package dev.tuplesmith.internal.harness;

import dev.tuplesmith.internal.storm.SystemStreams;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.storm.ICredentialsListener;
import org.apache.storm.task.IBolt;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * Stands right around a user's bolt, and so sees each value that it gets and emits, whether or not
 * those travel in batches.
 */
@SuppressWarnings("serial") // It is never submitted.
final class WatchedBolt implements IBolt, ICredentialsListener {
  private final BoltTask task;
  private final IBolt bolt;

  WatchedBolt(BoltTask task, IBolt bolt) {
    this.task = task;
    this.bolt = bolt;
  }

  @Override
  public void setCredentials(Map<String, String> credentials) {
    RunningTask.giveCredentials(bolt, credentials);
  }

  @Override
  public void prepare(
      Map<String, Object> conf, TopologyContext context, OutputCollector collector) {
    bolt.prepare(conf, context, new OutputCollector(new Collector(collector)));
  }

  @Override
  public void execute(Tuple input) {
    if (isStormsOwn(input)) {
      bolt.execute(input);
    } else {
      task.worker.journal.addDelivery(task.current());
      task.inspector.execute(input, bolt::execute);
    }
  }

  @Override
  public void cleanup() {
    bolt.cleanup();
  }

  /** What a test sends to a lone bolt has a root, and is watched whatever its stream is called. */
  private boolean isStormsOwn(Tuple input) {
    return task.worker.loneBolt
        ? input.getMessageId().getAnchors().isEmpty()
        : SystemStreams.isStormsOwn(input.getSourceComponent(), input.getSourceStreamId());
  }

  private final class Collector extends OutputCollector {
    Collector(OutputCollector next) {
      super(next);
    }

    @Override
    public List<Integer> emit(
        String stream, @Nullable Collection<Tuple> anchors, List<Object> values) {
      return watch(stream, anchors, values, () -> super.emit(stream, anchors, values));
    }

    @Override
    public void emitDirect(
        int receiver, String stream, @Nullable Collection<Tuple> anchors, List<Object> values) {
      watch(
          stream,
          anchors,
          values,
          () -> {
            super.emitDirect(receiver, stream, anchors, values);
            return List.of(receiver);
          });
    }

    private List<Integer> watch(
        String stream,
        @Nullable Collection<Tuple> anchors,
        List<Object> values,
        Supplier<List<Integer>> send) {
      return task.collect(
          () -> {
            Sender.Emitted emitted = task.sender().check(stream, values);
            List<Integer> tasks = task.sender().record(emitted, send);
            if (!task.sender().isStormsOwn(stream)) {
              task.inspector.emitted(
                  emitted.own(), anchors == null ? List.of() : List.copyOf(anchors));
            }
            return tasks;
          });
    }

    @Override
    public void ack(Tuple input) {
      task.answer(() -> super.ack(input));
      if (!isStormsOwn(input)) {
        task.inspector.ledger().ack(input);
      }
    }

    @Override
    public void fail(Tuple input) {
      task.answer(() -> super.fail(input));
      if (!isStormsOwn(input)) {
        task.inspector.ledger().fail(input);
      }
    }

    @Override
    public void resetTimeout(Tuple input) {
      task.answer(() -> super.resetTimeout(input));
    }
  }
}
