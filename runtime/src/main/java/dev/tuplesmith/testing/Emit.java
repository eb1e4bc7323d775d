package dev.tuplesmith.testing;

import dev.tuplesmith.internal.harness.Delivery;
import java.util.List;
import org.apache.storm.tuple.Tuple;

/**
 * One call of {@code emit} or {@code emitDirect} by the bolt in a {@link BoltHarness}, or one tuple
 * that a task got in a {@link TopologyHarness}.
 */
public final class Emit {
  private final Tuple tuple;
  private final List<Tuple> anchors;
  private final int task;

  Emit(Tuple tuple, List<Tuple> anchors, int task) {
    this.tuple = tuple;
    this.anchors = anchors;
    this.task = task;
  }

  Emit(Delivery input) {
    this(input.tuple(), input.anchors(), input.task());
  }

  /** The tuple as a bolt in another worker receives it. */
  public Tuple tuple() {
    return tuple;
  }

  /** The inputs that it is anchored to: the same objects that its sender got. */
  public List<Tuple> anchors() {
    return anchors;
  }

  /**
   * The receiving task: the one that {@code emitDirect} named or the grouping chose. A {@link
   * BoltHarness} chooses the consumer's first.
   */
  public int task() {
    return task;
  }

  @Override
  public String toString() {
    return "%s on stream '%s'".formatted(tuple.getValues(), tuple.getSourceStreamId());
  }
}
