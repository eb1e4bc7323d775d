package dev.tuplesmith.internal.storm.host;

import java.util.List;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/** The steps of an executor's work for one task. Each includes its hooks and its statistics. */
public interface Host {
  /**
   * The tasks that an emit goes to. It sends nothing to them.
   *
   * @param task that of a direct emit
   * @param messageId that of a spout's emit
   */
  List<Integer> route(
      String stream, @Nullable Integer task, List<Object> values, @Nullable Object messageId);

  /** Sends a tuple as an emit does. */
  void send(int task, Tuple tuple);

  /** Runs a bolt. */
  interface OfBolt extends Host {
    /** As if the tuple had come from the queue. */
    void execute(Tuple input);

    void tellAcker(String stream, Object... values);

    /** Notes an ack or a fail, of which the ackers have been told. */
    void settled(Tuple input, boolean isAcked);
  }

  /** Runs a spout. */
  interface OfSpout extends Host {
    /** To be called as the spout is opened. */
    void include(Pending messages);

    /** Of all tasks of the executor, with those that they have included. */
    long pendingCount();

    /** The time now, if the latency of the next message is to be measured, or else 0. */
    long sample();

    /** Tells the spout what became of a message. */
    void settle(Object messageId, String stream, long sample, boolean isAcked);
  }

  /** Messages that no acker knows of. They count toward the spout's limit, and time out. */
  interface Pending {
    int count();

    /** Called whenever a tuple comes on the ackers' stream of acks. */
    void wake();

    /** Called once in each message timeout. */
    void tick();
  }
}
