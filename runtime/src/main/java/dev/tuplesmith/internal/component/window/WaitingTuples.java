package dev.tuplesmith.internal.component.window;

import dev.tuplesmith.internal.storm.Tasks;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.apache.storm.Config;
import org.apache.storm.task.GeneralTopologyContext;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.utils.ObjectReader;

/**
 * Keeps tuples from timing out while they wait in a window for later values. Their replays would
 * join them there, and be counted again.
 */
public final class WaitingTuples {
  private final GeneralTopologyContext context;
  private final OutputCollector collector;

  /** Of those that waited at the last look, sorted. A collision only resets a timeout early. */
  private int[] identities = {};

  WaitingTuples(GeneralTopologyContext context, OutputCollector collector) {
    this.context = context;
    this.collector = collector;
  }

  static long timeoutMillis(Map<String, Object> conf) {
    return 1000L * ObjectReader.getInt(conf.get(Config.TOPOLOGY_MESSAGE_TIMEOUT_SECS), 30);
  }

  /** A tuple's timeout is first reset at the second look, so within half of it. */
  static long millisBetweenLooks(Map<String, Object> conf) {
    return Math.max(1, timeoutMillis(conf) / 4);
  }

  void look(List<Tuple> waiting) {
    int[] before = identities;
    identities = waiting.stream().mapToInt(System::identityHashCode).sorted().toArray();
    List<Tuple> old =
        waiting.stream()
            .filter(tuple -> Arrays.binarySearch(before, System.identityHashCode(tuple)) >= 0)
            .toList();
    if (!old.isEmpty() && !mayBlockASpout(old)) {
      old.forEach(collector::resetTimeout);
    }
  }

  /** A spout at its limit sends no later value, so only a timeout would get it going again. */
  private boolean mayBlockASpout(List<Tuple> kept) {
    OptionalInt limit = leastPendingLimit(context);
    return limit.isPresent() && messagesOf(kept) * windowTasks() >= limit.getAsInt();
  }

  /** The least {@code topology.max.spout.pending} of any spout. */
  public static OptionalInt leastPendingLimit(GeneralTopologyContext context) {
    return context.getRawTopology().get_spouts().keySet().stream()
        .map(spout -> Tasks.confOf(context, spout).get(Config.TOPOLOGY_MAX_SPOUT_PENDING))
        .mapToInt(limit -> ObjectReader.getInt(limit, 0))
        .filter(limit -> limit > 0)
        .min();
  }

  private static long messagesOf(List<Tuple> tuples) {
    return tuples.stream()
        .flatMap(tuple -> tuple.getMessageId().getAnchors().stream())
        .distinct()
        .count();
  }

  private int windowTasks() {
    return context.getRawTopology().get_bolts().keySet().stream()
        .filter(bolt -> Shape.of(Tasks.confOf(context, bolt)).length() > 0)
        .mapToInt(bolt -> context.getComponentTasks(bolt).size())
        .sum();
  }
}
