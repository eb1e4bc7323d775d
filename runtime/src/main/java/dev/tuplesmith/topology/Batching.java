package dev.tuplesmith.topology;

import dev.tuplesmith.internal.batch.Plan;
import dev.tuplesmith.internal.batch.plan.Rewrite;
import dev.tuplesmith.internal.batch.plan.Verdicts;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.storm.generated.StormTopology;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Sends the values of a topology many to a tuple, so that Storm's work for each tuple is done once
 * for all of them. Streams may be typed or not. No spout or bolt changes: each still sees single
 * values, and acks, fails and anchors as before.
 *
 * <pre>{@code
 * StormTopology fast = Batching.of(100, Duration.ofMillis(5)).apply(topology, conf);
 * }</pre>
 *
 * <p>Each value reaches the task that its grouping picks, in order. Each message is acked, fails or
 * times out by itself, whatever becomes of the others in its batch.
 */
public final class Batching {
  private static final Logger LOG = LoggerFactory.getLogger(Batching.class);
  private static final int DEFAULT_BYTES = 256 << 10;
  private static final int MAX_BYTES = 64 << 20;
  private static final Duration MAX_TIME = Duration.ofSeconds(10);

  private final Plan plan;

  private Batching(Plan plan) {
    this.plan = plan;
  }

  /**
   * Batches of at most this many values, each of which waits at most this long at a hop. One that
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
    return new Batching(new Plan(size, time.toNanos(), DEFAULT_BYTES, Set.of()));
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
    return new Batching(new Plan(plan.size(), plan.nanos(), bytes, plan.excepted()));
  }

  /**
   * The same, but for one component. A bolt gets each of its inputs at once, in a tuple of its own.
   * A spout runs as it would without batching, and Storm's ackers follow its messages.
   */
  public Batching except(String component) {
    Set<String> excepted = new TreeSet<>(plan.excepted());
    excepted.add(component);
    return new Batching(
        new Plan(plan.size(), plan.nanos(), plan.bytes(), Collections.unmodifiableSet(excepted)));
  }

  /**
   * A batched copy of the topology. It logs the {@link #report}.
   *
   * @param conf the configuration that it will be submitted with, which is not changed
   * @throws IllegalArgumentException if the topology lacks a component that is excepted
   */
  public StormTopology apply(StormTopology topology, Map<String, ?> conf) {
    StormTopology batched = Rewrite.of(topology, plan);
    LOG.info("{}", new Report(Verdicts.of(batched, plan, conf)));
    return batched;
  }

  /** Which streams {@link #apply} batches, and why it leaves the others as they are. */
  public Report report(StormTopology topology, Map<String, ?> conf) {
    return new Report(Verdicts.of(Rewrite.of(topology, plan), plan, conf));
  }

  /** What becomes of each stream that a bolt subscribes to. */
  public static final class Report {
    private final List<String> batched;
    private final List<String> unbatched;

    private Report(Verdicts verdicts) {
      batched = verdicts.batched();
      unbatched = verdicts.unbatched();
    }

    /** Each batched stream, as in {@code 'split', stream 'default'}. */
    public List<String> batched() {
      return batched;
    }

    /** A sentence for each stream that some reader gets without batches, with the reason. */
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
