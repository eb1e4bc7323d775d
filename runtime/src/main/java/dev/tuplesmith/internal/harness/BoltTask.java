package dev.tuplesmith.internal.harness;

import static java.util.Objects.requireNonNull;

import dev.tuplesmith.context.MessageId;
import dev.tuplesmith.internal.harness.watch.TupleText;
import dev.tuplesmith.internal.storm.OwnTiming;
import dev.tuplesmith.internal.storm.SystemStreams;
import dev.tuplesmith.internal.storm.WindowTimers;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import org.apache.storm.Config;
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

  final IBolt own;
  private final IBolt bolt;
  final List<WindowedBoltExecutor> windows;

  private Batches.@Nullable OfBolt batched;
  private @Nullable Delivery current;

  BoltTask(Worker worker, int id, IBolt own, List<WindowedBoltExecutor> windows) {
    super(worker, id, "Bolt");
    this.own = own;
    bolt = new WatchedBolt(this, own);
    this.windows = windows;
  }

  @Override
  void open() {
    if (worker.loneBolt) {
      // On a timer, which tuples are late would depend on the speed of the test.
      conf.put(Config.TOPOLOGY_BOLTS_WATERMARK_EVENT_INTERVAL_MS, Integer.MAX_VALUE);
    }
    giveCredentials(bolt, new HashMap<>());
    batched = worker.batches.of(this);
    bolt.prepare(conf, context, batched == null ? new OutputCollector(this) : batched.collector());
    for (WindowedBoltExecutor window : windows) {
      if (window instanceof OwnTiming timing) {
        timing.skipPauses();
      }
    }
    if (!worker.loneBolt) {
      windows.forEach(window -> WindowTimers.move(window, new Timers()));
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

  void receive(Tuple input) {
    receive(new Delivery(input, List.of(), id));
  }

  @Override
  void receive(Delivery delivery) {
    if (batched != null && batched.unpack(delivery.tuple())) {
      return;
    }
    current = delivery;
    call(
        () -> {
          Tuple input = delivery.tuple();
          return "on the input %s from '%s', stream '%s'"
              .formatted(
                  TupleText.of(input), input.getSourceComponent(), input.getSourceStreamId());
        },
        () -> {
          bolt.execute(delivery.tuple());
          new BoltExecuteInfo(delivery.tuple(), id, UNSAMPLED).applyOn(context);
        });
  }

  /** That of the tuple which is being executed. */
  Delivery current() {
    return requireNonNull(current);
  }

  @Override
  void tick() {
    receive(SystemStreams.tick(worker.context, conf));
  }

  @Override
  boolean ticksAreTimeouts() {
    return component.equals(SystemStreams.ACKER);
  }

  @Override
  void close() {
    bolt.cleanup();
    // The last window may never fill.
    if (!worker.allowPending && windows.isEmpty()) {
      inspector.ledger().requireNonePending();
    }
  }

  @Override
  public List<Integer> emit(
      String stream, @Nullable Collection<Tuple> anchors, List<Object> values) {
    return send(stream, anchors, values, null);
  }

  @Override
  public void emitDirect(
      int task, String stream, @Nullable Collection<Tuple> anchors, List<Object> values) {
    send(stream, anchors, values, task);
  }

  private List<Integer> send(
      String stream,
      @Nullable Collection<Tuple> anchors,
      List<Object> values,
      @Nullable Integer directTask) {
    List<Tuple> parents = anchors == null ? List.of() : List.copyOf(anchors);
    return sender()
        .send(
            stream, values, directTask, parents, () -> MessageId.childOf(parents, worker.edgeIds));
  }

  @Override
  public void ack(Tuple input) {
    if (worker.hasAckers()) {
      long children = ((TupleImpl) input).getAckVal();
      input
          .getMessageId()
          .getAnchorsToIds()
          .forEach((root, edge) -> sender().tellAcker(SystemStreams.ACK, root, edge ^ children));
      tellHooks(input, true);
    }
  }

  @Override
  public void fail(Tuple input) {
    tellAckerOfEachRoot(SystemStreams.FAIL, input);
    if (worker.hasAckers()) {
      tellHooks(input, false);
    }
  }

  void tellHooks(Tuple input, boolean isAcked) {
    if (isAcked) {
      new BoltAckInfo(input, id, UNSAMPLED).applyOn(context);
    } else {
      new BoltFailInfo(input, id, UNSAMPLED).applyOn(context);
    }
  }

  @Override
  public void resetTimeout(Tuple input) {
    tellAckerOfEachRoot(SystemStreams.RESET_TIMEOUT, input);
  }

  private void tellAckerOfEachRoot(String stream, Tuple input) {
    input.getMessageId().getAnchors().forEach(root -> sender().tellAcker(stream, root));
  }
}
