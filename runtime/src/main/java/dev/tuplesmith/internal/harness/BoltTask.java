package dev.tuplesmith.internal.harness;

import dev.tuplesmith.context.MessageId;
import dev.tuplesmith.internal.storm.SystemStreams;
import dev.tuplesmith.internal.storm.WindowTimers;
import java.util.Collection;
import java.util.List;
import org.apache.storm.hooks.info.BoltAckInfo;
import org.apache.storm.hooks.info.BoltExecuteInfo;
import org.apache.storm.hooks.info.BoltFailInfo;
import org.apache.storm.task.IBolt;
import org.apache.storm.task.IOutputCollector;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.topology.WindowedBoltExecutor;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.TupleImpl;
import org.jspecify.annotations.Nullable;

/** A task of a bolt, and its collector. Storm's own acker runs as one of these too. */
final class BoltTask extends RunningTask implements IOutputCollector {
  /** What Storm tells a hook of the latency of a tuple that it has not sampled. */
  private static final long UNSAMPLED = -1;

  private final IBolt bolt;
  private final List<WindowedBoltExecutor> windows;

  BoltTask(Worker worker, int id, IBolt bolt, List<WindowedBoltExecutor> windows) {
    super(worker, id, "Bolt");
    this.bolt = bolt;
    this.windows = windows;
  }

  @Override
  void open() {
    giveCredentials(bolt);
    bolt.prepare(conf, context, new OutputCollector(this));
    for (WindowedBoltExecutor window : windows) {
      WindowTimers.move(window, new Timers());
    }
  }

  private final class Timers implements WindowTimers.Timers {
    @Override
    public long millis() {
      return worker.clock.millis();
    }

    @Override
    public void every(long periodMillis, Runnable action) {
      worker.clock.every(
          periodMillis, () -> call(() -> "in a window, at " + millis() + " ms", action));
    }
  }

  @Override
  void receive(Delivery delivery) {
    Tuple input = delivery.tuple();
    call(
        () ->
            "on the input %s from '%s', stream '%s'"
                .formatted(
                    input.getValues(), input.getSourceComponent(), input.getSourceStreamId()),
        () -> {
          if (isStormsOwn(input)) {
            bolt.execute(input);
          } else {
            worker.journal.addInput(component, delivery);
            inspector.execute(input, bolt::execute);
          }
          new BoltExecuteInfo(input, id, UNSAMPLED).applyOn(context);
        });
  }

  @Override
  void tick() {
    receive(new Delivery(SystemStreams.tick(worker.context, conf), List.of(), id));
  }

  @Override
  boolean ticksAreTimeouts() {
    return component.equals(SystemStreams.ACKER);
  }

  @Override
  void close() {
    bolt.cleanup();
  }

  @Override
  public List<Integer> emit(
      String stream, @Nullable Collection<Tuple> anchors, List<Object> values) {
    return collect(() -> send(stream, anchors, values, null));
  }

  @Override
  public void emitDirect(
      int task, String stream, @Nullable Collection<Tuple> anchors, List<Object> values) {
    collect(() -> send(stream, anchors, values, task));
  }

  private List<Integer> send(
      String stream,
      @Nullable Collection<Tuple> anchors,
      List<Object> values,
      @Nullable Integer directTask) {
    List<Tuple> parents = anchors == null ? List.of() : List.copyOf(anchors);
    Sender.Sent sent =
        sender()
            .send(
                stream,
                values,
                directTask,
                parents,
                () -> MessageId.childOf(parents, worker.edgeIds));
    if (!sender().isStormsOwn(stream)) {
      inspector.emitted(sent.own(), parents);
    }
    return sent.tasks();
  }

  @Override
  public void ack(Tuple input) {
    requireTestsThread();
    if (!isStormsOwn(input)) {
      inspector.ledger().ack(input);
    }
    if (worker.hasAckers()) {
      long children = ((TupleImpl) input).getAckVal();
      input
          .getMessageId()
          .getAnchorsToIds()
          .forEach((root, edge) -> sender().tellAcker(SystemStreams.ACK, root, edge ^ children));
      new BoltAckInfo(input, id, UNSAMPLED).applyOn(context);
    }
  }

  @Override
  public void fail(Tuple input) {
    tellAckerOfEachRoot(SystemStreams.FAIL, input);
    if (worker.hasAckers()) {
      new BoltFailInfo(input, id, UNSAMPLED).applyOn(context);
    }
  }

  @Override
  public void resetTimeout(Tuple input) {
    tellAckerOfEachRoot(SystemStreams.RESET_TIMEOUT, input);
  }

  private void tellAckerOfEachRoot(String stream, Tuple input) {
    requireTestsThread();
    input.getMessageId().getAnchors().forEach(root -> sender().tellAcker(stream, root));
  }

  @Override
  public void reportError(Throwable error) {
    report(error);
  }

  /** Nothing is buffered here. */
  @Override
  public void flush() {}

  private static boolean isStormsOwn(Tuple input) {
    return SystemStreams.isStormsOwn(input.getSourceComponent(), input.getSourceStreamId());
  }
}
