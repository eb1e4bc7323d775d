package dev.tuplesmith.internal.harness;

import dev.tuplesmith.internal.storm.SystemStreams;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.storm.task.IBolt;
import org.apache.storm.task.IOutputCollector;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * Stands right around a user's bolt, and so sees each value that it gets and emits, whether or not
 * those travel in batches.
 */
@SuppressWarnings("serial") // It is never submitted.
final class WatchedBolt implements IBolt {
  private final BoltTask task;
  private final IBolt bolt;

  WatchedBolt(BoltTask task, IBolt bolt) {
    this.task = task;
    this.bolt = bolt;
  }

  @Override
  public void prepare(
      Map<String, Object> conf, TopologyContext context, OutputCollector collector) {
    RunningTask.giveCredentials(bolt);
    bolt.prepare(conf, context, new OutputCollector(new Collector(collector)));
  }

  @Override
  public void execute(Tuple input) {
    if (isStormsOwn(input)) {
      bolt.execute(input);
    } else {
      task.worker.journal.addInput(task.component, task.deliveryOf(input));
      task.inspector.execute(input, bolt::execute);
    }
  }

  @Override
  public void cleanup() {
    bolt.cleanup();
  }

  private static boolean isStormsOwn(Tuple input) {
    return SystemStreams.isStormsOwn(input.getSourceComponent(), input.getSourceStreamId());
  }

  private final class Collector implements IOutputCollector {
    private final OutputCollector next;

    Collector(OutputCollector next) {
      this.next = next;
    }

    @Override
    public List<Integer> emit(
        String stream, @Nullable Collection<Tuple> anchors, List<Object> values) {
      return watch(stream, anchors, values, () -> next.emit(stream, anchors, values));
    }

    @Override
    public void emitDirect(
        int receiver, String stream, @Nullable Collection<Tuple> anchors, List<Object> values) {
      watch(
          stream,
          anchors,
          values,
          () -> {
            next.emitDirect(receiver, stream, anchors, values);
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
      task.requireTestsThread();
      if (!isStormsOwn(input)) {
        task.inspector.ledger().ack(input);
      }
      next.ack(input);
    }

    @Override
    public void fail(Tuple input) {
      task.requireTestsThread();
      next.fail(input);
    }

    @Override
    public void resetTimeout(Tuple input) {
      task.requireTestsThread();
      next.resetTimeout(input);
    }

    @Override
    public void flush() {
      next.flush();
    }

    @Override
    public void reportError(Throwable error) {
      next.reportError(error);
    }
  }
}
