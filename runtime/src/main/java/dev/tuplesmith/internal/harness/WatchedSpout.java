package dev.tuplesmith.internal.harness;

import dev.tuplesmith.internal.harness.SpoutMessage.Fate;
import java.util.List;
import java.util.Map;
import org.apache.storm.ICredentialsListener;
import org.apache.storm.spout.ISpout;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.TopologyContext;
import org.jspecify.annotations.Nullable;

/**
 * Stands right around a user's spout, and so sees each of its messages and their fates, whether or
 * not those travel in batches.
 */
@SuppressWarnings({"serial", "NullAway.Init"}) // It is never submitted, and is opened first.
final class WatchedSpout implements ISpout, ICredentialsListener {
  /** Takes the place of a message's id, and is equal where those are, as a replay's is. */
  record Tracked(SpoutMessage message) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Tracked that && message.id().equals(that.message.id());
    }

    @Override
    public int hashCode() {
      return message.id().hashCode();
    }
  }

  private final SpoutTask task;
  private final ISpout spout;
  private SpoutOutputCollector next;
  private long emits;

  WatchedSpout(SpoutTask task, ISpout spout) {
    this.task = task;
    this.spout = spout;
  }

  ISpout spout() {
    return spout;
  }

  long emits() {
    return emits;
  }

  @Override
  public void setCredentials(Map<String, String> credentials) {
    RunningTask.giveCredentials(spout, credentials);
  }

  @Override
  public void open(
      Map<String, Object> conf, TopologyContext context, SpoutOutputCollector collector) {
    next = collector;
    spout.open(conf, context, new SpoutOutputCollector(new Collector()));
  }

  /** Sends for a replaced spout. The values are the test's, so they are not watched. */
  SpoutMessage feed(String stream, List<Object> values) {
    Sender.Emitted emitted = task.sender().check(stream, values);
    SpoutMessage message = new SpoutMessage(emitted.copy(), emits + 1);
    send(emitted, null, values, message);
    return message;
  }

  /** The message is pending before it is sent, since without ackers it is acked at once. */
  private List<Integer> send(
      Sender.Emitted emitted,
      @Nullable Integer receiver,
      List<Object> values,
      @Nullable SpoutMessage message) {
    String stream = emitted.own().getSourceStreamId();
    Tracked id = message == null ? null : new Tracked(message);
    note(message, Fate.PENDING);
    try {
      List<Integer> tasks =
          task.sender()
              .record(
                  emitted,
                  () -> {
                    if (receiver == null) {
                      return next.emit(stream, values, id);
                    }
                    next.emitDirect(receiver, stream, values, id);
                    return List.of(receiver);
                  });
      emits++;
      return tasks;
    } catch (RuntimeException refused) {
      task.worker.journal.forget(message);
      throw refused;
    }
  }

  private void note(@Nullable SpoutMessage message, Fate fate) {
    if (message != null && !task.sender().isStormsOwn(message.tuple().getSourceStreamId())) {
      task.worker.journal.setFate(message, fate);
    }
  }

  @Override
  public void ack(Object id) {
    SpoutMessage message = ((Tracked) id).message;
    note(message, Fate.ACKED);
    spout.ack(message.id());
  }

  @Override
  public void fail(Object id) {
    SpoutMessage message = ((Tracked) id).message;
    note(message, Fate.FAILED);
    spout.fail(message.id());
  }

  @Override
  public void nextTuple() {
    spout.nextTuple();
  }

  @Override
  public void activate() {
    spout.activate();
  }

  @Override
  public void deactivate() {
    spout.deactivate();
  }

  @Override
  public void close() {
    spout.close();
  }

  private final class Collector extends SpoutOutputCollector {
    Collector() {
      super(next);
    }

    @Override
    public List<Integer> emit(String stream, List<Object> values, @Nullable Object id) {
      return watch(stream, null, values, id);
    }

    @Override
    public void emitDirect(int receiver, String stream, List<Object> values, @Nullable Object id) {
      watch(stream, receiver, values, id);
    }

    private List<Integer> watch(
        String stream, @Nullable Integer receiver, List<Object> values, @Nullable Object id) {
      return task.collect(
          () -> {
            Sender.Emitted emitted = task.sender().check(stream, values);
            List<Integer> tasks =
                send(
                    emitted,
                    receiver,
                    values,
                    id == null ? null : new SpoutMessage(emitted.copy(), id));
            if (!task.sender().isStormsOwn(stream)) {
              task.inspector.emitted(emitted.own(), List.of());
            }
            return tasks;
          });
    }
  }
}
