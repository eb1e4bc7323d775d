package dev.tuplesmith.internal.batch;

import dev.tuplesmith.internal.storm.host.Host;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.storm.Config;
import org.apache.storm.tuple.MessageId;
import org.apache.storm.utils.ObjectReader;

/** Puts what one task emits into its worker's lanes. Any thread may use it. */
final class Outbox {
  private final Post post;
  private final Host host;
  private final Origin origin;
  private final boolean checksFields;
  private final boolean triesToWrite;
  private final Set<Lane> full = ConcurrentHashMap.newKeySet();

  Outbox(Post post, Host host, int task) {
    this.post = post;
    this.host = host;
    origin = post.originOf(task);
    checksFields = origin.context().doSanityCheck();
    triesToWrite =
        ObjectReader.getBoolean(
            origin.context().getConf().get(Config.TOPOLOGY_TESTING_ALWAYS_TRY_SERIALIZE), false);
  }

  void send(int task, String stream, List<Object> values, long[] trees) {
    Lane lane = post.laneTo(task);
    boolean isFull = false;
    if (lane instanceof LocalLane local) {
      if (triesToWrite) {
        post.writer().kryo().serialize(values);
      }
      isFull = local.add(origin.tuple(stream, LocalLane.fixed(values), ValueId.of(trees)));
    } else if (lane instanceof RemoteLane remote) {
      if (checksFields) {
        // In local mode, making a tuple is what refuses a wrong count of fields.
        origin.tuple(stream, values, MessageId.makeUnanchored());
      }
      isFull = remote.add(origin, stream, values, trees);
    } else {
      host.send(task, origin.tuple(stream, values, ValueId.of(trees)));
    }
    if (isFull) {
      full.add(lane);
    }
  }

  /** An emit never waits. As in Storm, a task takes on no more work while a receiver is full. */
  boolean hasRoom() {
    if (full.isEmpty()) {
      return true;
    }
    full.removeIf(lane -> !lane.isFull());
    return full.isEmpty();
  }
}
