package dev.tuplesmith.internal.batch;

import java.io.Serializable;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How one component takes part in batching.
 *
 * @param outputs its batched streams, each with whether its subscribers read it directly
 * @param maxPending the component's own {@code topology.max.spout.pending}, if it set one
 * @param isSimulated whether a harness runs it: no time passes, and every hop is between workers
 */
@SuppressWarnings("serial") // The map is one of the JDK's.
public record Plan(
    int size,
    long nanos,
    int bytes,
    Map<String, Boolean> outputs,
    @Nullable Integer maxPending,
    boolean isSimulated)
    implements Serializable {
  public Plan simulated() {
    return new Plan(size, nanos, bytes, outputs, maxPending, true);
  }
}
