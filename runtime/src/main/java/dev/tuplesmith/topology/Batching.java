package dev.tuplesmith.topology;

import dev.tuplesmith.internal.batch.Plan;
import dev.tuplesmith.internal.batch.plan.Rewrite;
import dev.tuplesmith.internal.batch.plan.Verdicts;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Sends the values of typed streams many to a tuple, so that Storm's work for each tuple is done
 * once for all of them. No spout or bolt changes: each still sees single values, and acks, fails
 * and anchors as before.
 *
 * <pre>{@code
 * StormTopology fast = Batching.of(100, Duration.ofMillis(5)).apply(topology, conf);
 * }</pre>
 *
 * <p>Each value reaches the task that its grouping picks, in order. If one fails, so do the
 * messages that share its batch, and each of those is then replayed alone.
 */
public final class Batching {
  private static final Logger LOG = LoggerFactory.getLogger(Batching.class);
  private static final int DEFAULT_BYTES = 256 << 10;
  private static final int MAX_BYTES = 64 << 20;
  private static final Duration MAX_TIME = Duration.ofSeconds(10);

  private final Plan limits;

  private Batching(int size, long nanos, int bytes) {
    limits = new Plan(size, nanos, bytes, Map.of(), null, false);
  }

  /**
   * Batches of at most this many values, which a spout gathers for at most this long. One that
   * leaves its worker is also sent once it has 256 KiB.
   *
   * @throws IllegalArgumentException unless the size is positive, and the time is too and at most
   *     10 seconds
   */
  public static Batching of(int size, Duration time) {
    if (size < 1) {
      throw new IllegalArgumentException("A batch has at least one value, not " + size);
    } else if (time.isNegative() || time.isZero() || time.compareTo(MAX_TIME) > 0) {
      throw new IllegalArgumentException(
          "A batch's time is above zero and at most 10 seconds, not " + time);
    }
    return new Batching(size, time.toNanos(), DEFAULT_BYTES);
  }

  /**
   * The same, with another limit in bytes.
   *
   * @throws IllegalArgumentException unless it is positive and at most 64 MiB
   */
  public Batching maxBytes(int bytes) {
    if (bytes < 1 || bytes > MAX_BYTES) {
      throw new IllegalArgumentException("A batch's limit is 1 byte to 64 MiB, not " + bytes);
    }
    return new Batching(limits.size(), limits.nanos(), bytes);
  }

  /**
   * A copy of the topology with each stream batched that safely can be. It logs the {@link
   * #report}.
   *
   * @param conf the configuration that it will be submitted with, which is not changed
   * @throws IllegalArgumentException if that would make Storm hold batches back
   */
  public StormTopology apply(StormTopology topology, Map<String, ?> conf) {
    Verdicts verdicts = new Verdicts(topology, conf);
    if (verdicts.stormHoldsTuplesBack()) {
      throw new IllegalArgumentException(
          "With %s above 1, Storm holds what arrives from another worker until that many tuples have, and so would stall batches. Leave it at 1."
              .formatted(Config.TOPOLOGY_PRODUCER_BATCH_SIZE));
    }
    LOG.info("{}", new Report(verdicts));
    for (String spout : verdicts.unboundedSpouts()) {
      LOG.warn(
          "Set {} for '{}'. Storm's queues are bounded in tuples, so with batches they hold up to {} times as much.",
          Config.TOPOLOGY_MAX_SPOUT_PENDING,
          spout,
          limits.size());
    }
    return Rewrite.of(verdicts, limits);
  }

  /** Which streams {@link #apply} batches, and why it leaves the others as they are. */
  public Report report(StormTopology topology, Map<String, ?> conf) {
    return new Report(new Verdicts(topology, conf));
  }

  /** What becomes of each stream that a bolt subscribes to. */
  public static final class Report {
    private final List<String> batched;
    private final List<String> unbatched;

    private Report(Verdicts verdicts) {
      batched = verdicts.batched().stream().map(Object::toString).toList();
      unbatched = verdicts.unbatched();
    }

    /** Each batched stream, as in {@code 'split', stream 'default'}. */
    public List<String> batched() {
      return batched;
    }

    /** A sentence for each of the others, with the reason. */
    public List<String> unbatched() {
      return unbatched;
    }

    @Override
    public String toString() {
      return listing("Batched", batched) + "\n" + listing("Not batched", unbatched);
    }

    private static String listing(String heading, List<String> streams) {
      return heading + (streams.isEmpty() ? ": none" : ":\n  " + String.join("\n  ", streams));
    }
  }
}
