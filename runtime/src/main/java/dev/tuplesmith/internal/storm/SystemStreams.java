package dev.tuplesmith.internal.storm;

import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.Constants;
import org.apache.storm.daemon.Acker;
import org.apache.storm.daemon.StormCommon;
import org.apache.storm.drpc.PrepareRequest;
import org.apache.storm.spout.CheckPointState.Action;
import org.apache.storm.spout.CheckpointSpout;
import org.apache.storm.task.GeneralTopologyContext;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.TupleImpl;
import org.apache.storm.tuple.Values;
import org.apache.storm.utils.ObjectReader;
import org.apache.storm.utils.Utils;

/**
 * The streams that Storm wires by itself, and the tuples that it sends on them. Pinned by {@code
 * StormInsidesTest}.
 */
public final class SystemStreams {
  public static final String ACKER = Acker.ACKER_COMPONENT_ID;
  public static final String SYSTEM = StormCommon.SYSTEM_STREAM_ID;
  public static final String ACK_INIT = Acker.ACKER_INIT_STREAM_ID;
  public static final String ACK = Acker.ACKER_ACK_STREAM_ID;
  public static final String FAIL = Acker.ACKER_FAIL_STREAM_ID;
  public static final String RESET_TIMEOUT = Acker.ACKER_RESET_TIMEOUT_STREAM_ID;

  private SystemStreams() {}

  /** DRPC's wrapper takes the last two kinds of stream before the user's bolt sees them. */
  public static boolean isStormsOwn(String component, String streamId) {
    return Utils.isSystemId(streamId)
        || streamId.equals(CheckpointSpout.CHECKPOINT_STREAM_ID)
        || streamId.equals(Constants.COORDINATED_STREAM_ID)
        || (component.equals("prepare-request") && streamId.equals(PrepareRequest.ID_STREAM));
  }

  public static Tuple tick(GeneralTopologyContext context, Map<String, Object> conf) {
    return new TupleImpl(
        context,
        new Values(ObjectReader.getInt(conf.get(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS), 1)),
        Constants.SYSTEM_COMPONENT_ID,
        (int) Constants.SYSTEM_TASK_ID,
        Constants.SYSTEM_TICK_STREAM_ID);
  }

  public static Tuple checkpoint(GeneralTopologyContext context, long transaction, Action action) {
    String spout = CheckpointSpout.CHECKPOINT_COMPONENT_ID;
    return new TupleImpl(
        context,
        new Values(transaction, action),
        spout,
        context.getComponentTasks(spout).get(0),
        CheckpointSpout.CHECKPOINT_STREAM_ID);
  }
}
