package dev.tuplesmith.internal.storm.host;

import java.util.List;
import java.util.Map;
import org.apache.storm.executor.TupleInfo;
import org.apache.storm.executor.spout.SpoutExecutor;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.utils.MutableLong;
import org.apache.storm.utils.RotatingMap;
import org.jspecify.annotations.Nullable;

/** A spout's task in a worker. Pinned by {@code BatchesTest}. */
public final class SpoutHost extends ExecutorHost implements Host.OfSpout {
  private final SpoutExecutor spouts;

  /** The executor sleeps after a call of nextTuple that leaves this as it was. */
  private final MutableLong emits;

  /** Takes the very collector that Storm gave. */
  public SpoutHost(SpoutOutputCollector storms) {
    super(Part.SPOUT_COLLECTOR.of(storms), Part.SPOUT_EXECUTOR, Part.SPOUT_TASK);
    spouts = (SpoutExecutor) executor;
    emits = (MutableLong) Part.EMIT_COUNT.of(executor);
  }

  @Override
  public List<Integer> route(
      String stream, @Nullable Integer direct, List<Object> values, @Nullable Object messageId) {
    emits.increment();
    return super.route(stream, direct, values, messageId);
  }

  @Override
  public void include(Pending messages) {
    Part.PENDING.set(executor, new Including(pending(), messages));
  }

  @SuppressWarnings("unchecked") // As Storm declares it.
  private RotatingMap<Long, TupleInfo> pending() {
    return (RotatingMap<Long, TupleInfo>) Part.PENDING.of(executor);
  }

  @Override
  public long pendingCount() {
    return pending().size();
  }

  @Override
  public long sample() {
    return executor.samplerCheck() ? System.currentTimeMillis() : 0;
  }

  @Override
  public void settle(Object messageId, String stream, long sample, boolean isAcked) {
    TupleInfo message = new TupleInfo();
    message.setMessageId(messageId);
    message.setStream(stream);
    Long millis = sample == 0 ? null : System.currentTimeMillis() - sample;
    if (isAcked) {
      spouts.ackSpoutMsg(spouts, task, millis, message);
    } else {
      spouts.failSpoutMsg(spouts, task, millis, message, "LEDGER");
    }
  }

  /** Stands in for the executor's map of pending messages, by which it limits and expires them. */
  private static final class Including extends RotatingMap<Long, TupleInfo> {
    private final RotatingMap<Long, TupleInfo> others;
    private final Pending messages;

    Including(RotatingMap<Long, TupleInfo> others, Pending messages) {
      super(2);
      this.others = others;
      this.messages = messages;
    }

    @Override
    public int size() {
      return others.size() + messages.count();
    }

    @Override
    public Map<Long, TupleInfo> rotate() {
      messages.tick();
      return others.rotate();
    }

    @Override
    public @Nullable TupleInfo remove(Long root) {
      messages.wake();
      return others.remove(root);
    }

    @Override
    public boolean containsKey(Long root) {
      return others.containsKey(root);
    }

    @Override
    public @Nullable TupleInfo get(Long root) {
      return others.get(root);
    }

    @Override
    public void put(Long root, TupleInfo message) {
      others.put(root, message);
    }
  }
}
