package dev.tuplesmith.internal.harness;

import dev.tuplesmith.TypedValues;
import dev.tuplesmith.internal.harness.SpoutMessage.Fate;
import dev.tuplesmith.internal.storm.SystemStreams;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.storm.Config;
import org.apache.storm.hooks.info.SpoutAckInfo;
import org.apache.storm.hooks.info.SpoutFailInfo;
import org.apache.storm.spout.ISpout;
import org.apache.storm.spout.ISpoutOutputCollector;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.MessageId;
import org.apache.storm.utils.ObjectReader;
import org.apache.storm.utils.RotatingMap;
import org.jspecify.annotations.Nullable;

/** A task of a spout, and its collector. */
final class SpoutTask extends RunningTask implements ISpoutOutputCollector {
  private final ISpout spout;

  /** As in Storm, a message times out at the second tick after its emit. */
  private final RotatingMap<Long, SpoutMessage> pending = new RotatingMap<>(2);

  private final Map<SpoutMessage, Long> roots = new HashMap<>();
  private long emits;
  private boolean active;

  SpoutTask(Worker worker, int id, ISpout spout) {
    super(worker, id, "Spout");
    this.spout = spout;
  }

  ISpout spout() {
    return spout;
  }

  @Override
  void open() {
    giveCredentials(spout);
    spout.open(conf, context, new SpoutOutputCollector(this));
  }

  void setActive(boolean wanted) {
    if (active != wanted) {
      active = wanted;
      call(
          () -> wanted ? "in activate" : "in deactivate",
          wanted ? spout::activate : spout::deactivate);
    }
  }

  /** How often it has emitted, from any of its methods. */
  long emits() {
    return emits;
  }

  /** Asks for a tuple, unless Storm would not. */
  void nextTuple() {
    int limit = ObjectReader.getInt(conf.get(Config.TOPOLOGY_MAX_SPOUT_PENDING), 0);
    if (active && (limit == 0 || pending.size() < limit)) {
      call(() -> "in nextTuple", spout::nextTuple);
    }
  }

  /** Sends for a replaced spout. The values are the test's, so they are not watched. */
  SpoutMessage feed(String stream, List<Object> values) {
    worker.journal.requireStream(component, stream);
    TypedValues<?> typed = TypedValues.unwrap(values);
    Fields declared = context.getComponentOutputFields(component, stream);
    if (typed != null && !typed.schema().fields().toList().equals(declared.toList())) {
      throw new IllegalArgumentException(
          "Stream '%s' of spout '%s' has the fields %s, but %s has %s"
              .formatted(stream, component, declared, typed.schema(), typed.schema().fields()));
    }
    Tree tree = new Tree(true);
    Sender.Sent sent = sender().send(stream, values, null, List.of(), tree::newEdge);
    return tree.track(new SpoutMessage(sent.copy(), ++emits));
  }

  @Override
  public List<Integer> emit(String stream, List<Object> values, @Nullable Object messageId) {
    return send(stream, values, messageId, null);
  }

  @Override
  public void emitDirect(int task, String stream, List<Object> values, @Nullable Object messageId) {
    send(stream, values, messageId, task);
  }

  private List<Integer> send(
      String stream,
      List<Object> values,
      @Nullable Object messageId,
      @Nullable Integer directTask) {
    requireTestsThread();
    Tree tree = new Tree(messageId != null);
    Sender.Sent sent =
        collect(() -> sender().send(stream, values, directTask, List.of(), tree::newEdge));
    emits++;
    if (!sender().isStormsOwn(stream)) {
      inspector.emitted(sent.own(), List.of());
    }
    if (messageId != null) {
      tree.track(new SpoutMessage(sent.copy(), messageId));
    }
    return sent.tasks();
  }

  /** The start of a tree of tuples, which an acker follows. */
  private final class Tree {
    private final boolean followed;
    private final long root = worker.newRoot();
    private long edges;

    Tree(boolean hasId) {
      followed = hasId && worker.hasAckers();
    }

    MessageId newEdge() {
      if (!followed) {
        return MessageId.makeUnanchored();
      }
      long edge = MessageId.generateId(worker.edgeIds);
      edges ^= edge;
      return MessageId.makeRootId(root, edge);
    }

    SpoutMessage track(SpoutMessage message) {
      note(message, Fate.PENDING);
      if (followed) {
        pending.put(root, message);
        roots.put(message, root);
        sender().tellAcker(SystemStreams.ACK_INIT, root, edges, id);
      } else {
        tell(message, Fate.ACKED);
      }
      return message;
    }
  }

  @Override
  void receive(Delivery fromAcker) {
    Long root = fromAcker.tuple().getLong(0);
    SpoutMessage message = pending.get(root);
    if (message != null) {
      switch (fromAcker.tuple().getSourceStreamId()) {
        case SystemStreams.RESET_TIMEOUT -> pending.put(root, message);
        case SystemStreams.ACK -> settle(message, Fate.ACKED);
        default -> settle(message, Fate.FAILED);
      }
    }
  }

  @Override
  void tick() {
    new TreeMap<>(pending.rotate()).values().forEach(message -> settle(message, Fate.FAILED));
  }

  @Override
  boolean ticksAreTimeouts() {
    return true;
  }

  void settle(SpoutMessage message, Fate fate) {
    pending.remove(roots.remove(message));
    call(
        () ->
            "in %s, for the message %s"
                .formatted(fate == Fate.ACKED ? "ack" : "fail", message.id()),
        () -> tell(message, fate));
  }

  private void tell(SpoutMessage message, Fate fate) {
    note(message, fate);
    if (fate == Fate.ACKED) {
      spout.ack(message.id());
      new SpoutAckInfo(message.id(), id, null).applyOn(context);
    } else {
      spout.fail(message.id());
      new SpoutFailInfo(message.id(), id, null).applyOn(context);
    }
  }

  private void note(SpoutMessage message, Fate fate) {
    if (!sender().isStormsOwn(message.tuple().getSourceStreamId())) {
      worker.journal.setFate(message, fate);
    }
  }

  @Override
  void close() {
    try {
      if (active) {
        spout.deactivate();
      }
    } finally {
      spout.close();
    }
  }

  @Override
  public long getPendingCount() {
    return pending.size();
  }

  @Override
  public void reportError(Throwable error) {
    report(error);
  }

  /** Nothing is buffered here. */
  @Override
  public void flush() {}
}
