package dev.tuplesmith.internal.harness;

import dev.tuplesmith.TypedValues;
import dev.tuplesmith.internal.harness.SpoutMessage.Fate;
import dev.tuplesmith.internal.storm.SystemStreams;
import dev.tuplesmith.internal.storm.host.Host;
import java.util.HashMap;
import java.util.List;
import java.util.TreeMap;
import org.apache.storm.Config;
import org.apache.storm.Thrift;
import org.apache.storm.hooks.info.SpoutAckInfo;
import org.apache.storm.hooks.info.SpoutFailInfo;
import org.apache.storm.spout.ISpout;
import org.apache.storm.spout.ISpoutOutputCollector;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.MessageId;
import org.apache.storm.utils.ObjectReader;
import org.apache.storm.utils.RotatingMap;
import org.apache.storm.utils.Utils;
import org.jspecify.annotations.Nullable;

/** A task of a spout, and its collector. */
final class SpoutTask extends RunningTask implements ISpoutOutputCollector {
  private final WatchedSpout spout;

  /** Ids, by root. As in Storm, a message times out at the second tick after its emit. */
  private final RotatingMap<Long, Object> pending = new RotatingMap<>(2);

  /** Holds the pending messages instead, if they travel in batches. */
  Host.@Nullable Pending ledger;

  private boolean active;

  /** The tasks that share this one's executor, and so its count of pending messages. */
  private List<SpoutTask> executor = List.of(this);

  SpoutTask(Worker worker, int id, ISpout own) {
    super(worker, id, "Spout");
    spout = new WatchedSpout(this, own);
  }

  /** Divides the tasks of one spout among its executors, as Nimbus does. */
  static List<List<SpoutTask>> assignExecutors(List<SpoutTask> tasks) {
    SpoutTask first = tasks.get(0);
    int count = Thrift.getParallelismHint(first.context.getComponentCommon(first.component));
    List<List<SpoutTask>> executors = Utils.partitionFixed(count, tasks);
    executors.forEach(executor -> executor.forEach(task -> task.executor = executor));
    return executors;
  }

  /** The user's own. */
  ISpout spout() {
    return spout.spout();
  }

  @Override
  void open() {
    giveCredentials(spout, new HashMap<>());
    spout.open(conf, context, new SpoutOutputCollector(worker.batches.collectorOf(this)));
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
    return spout.emits();
  }

  /** Storm multiplies as an int, so a large limit can turn negative and stop the executor. */
  boolean executorIsFull() {
    int limit =
        ObjectReader.getInt(conf.get(Config.TOPOLOGY_MAX_SPOUT_PENDING), 0) * executor.size();
    return limit != 0 && getPendingCount() >= limit;
  }

  void nextTuple() {
    if (active) {
      call(() -> "in nextTuple", spout::nextTuple);
    }
  }

  /** Sends for a replaced spout. */
  SpoutMessage feed(String stream, List<Object> values) {
    worker.journal.requireStream(component, stream);
    TypedValues<?> typed = TypedValues.unwrap(values);
    Fields declared = context.getComponentOutputFields(component, stream);
    if (typed != null && !typed.schema().fields().toList().equals(declared.toList())) {
      throw new IllegalArgumentException(
          "Stream '%s' of spout '%s' has the fields %s, but %s has %s"
              .formatted(stream, component, declared, typed.schema(), typed.schema().fields()));
    }
    return spout.feed(stream, values);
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
    Tree tree = new Tree(messageId != null);
    List<Integer> tasks = sender().send(stream, values, directTask, List.of(), tree::newEdge);
    if (messageId != null) {
      tree.track(messageId);
    }
    return tasks;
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

    void track(Object messageId) {
      if (!followed) {
        tell(messageId, Fate.ACKED);
        return;
      }
      pending.put(root, messageId);
      if (messageId instanceof WatchedSpout.Tracked tracked) {
        tracked.message().root = root;
      }
      sender().tellAcker(SystemStreams.ACK_INIT, root, edges, id);
    }
  }

  @Override
  void receive(Delivery fromAcker) {
    if (ledger != null) {
      ledger.wake();
    }
    Long root = fromAcker.tuple().getLong(0);
    Object messageId = pending.get(root);
    if (messageId != null) {
      switch (fromAcker.tuple().getSourceStreamId()) {
        case SystemStreams.RESET_TIMEOUT -> pending.put(root, messageId);
        case SystemStreams.ACK -> settle(root, messageId, Fate.ACKED);
        default -> settle(root, messageId, Fate.FAILED);
      }
    }
  }

  @Override
  void tick() {
    if (ledger != null) {
      ledger.tick();
    }
    new TreeMap<>(pending.rotate())
        .forEach((root, messageId) -> settle(root, messageId, Fate.FAILED));
  }

  @Override
  boolean ticksAreTimeouts() {
    return true;
  }

  void settle(SpoutMessage message, Fate fate) {
    settle(message.root, new WatchedSpout.Tracked(message), fate);
  }

  private void settle(long root, Object messageId, Fate fate) {
    pending.remove(root);
    settle(messageId, fate);
  }

  void settle(Object messageId, Fate fate) {
    if (worker.hasAckers()) {
      String callback = fate == Fate.ACKED ? "ack" : "fail";
      call(
          () -> "in %s, for the message %s".formatted(callback, ownId(messageId)),
          () -> tell(messageId, fate));
    } else {
      // It comes during the emit, and so within another call.
      tell(messageId, fate);
    }
  }

  private static Object ownId(Object messageId) {
    return messageId instanceof WatchedSpout.Tracked tracked ? tracked.message().id() : messageId;
  }

  private void tell(Object messageId, Fate fate) {
    if (fate == Fate.ACKED) {
      spout.ack(messageId);
      new SpoutAckInfo(ownId(messageId), id, null).applyOn(context);
    } else {
      spout.fail(messageId);
      new SpoutFailInfo(ownId(messageId), id, null).applyOn(context);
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
    return executor.stream()
        .mapToLong(task -> task.pending.size() + (task.ledger == null ? 0 : task.ledger.count()))
        .sum();
  }
}
