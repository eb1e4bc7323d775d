package dev.tuplesmith.testing;

import dev.tuplesmith.internal.harness.Delivery;
import dev.tuplesmith.internal.harness.watch.TupleText;
import java.util.List;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * One call of {@code emit} or {@code emitDirect} by the bolt in a {@link BoltHarness}, or one tuple
 * that a task got in a {@link TopologyHarness}.
 */
public final class Emit {
  private final Delivery delivery;

  Emit(Delivery delivery) {
    this.delivery = delivery;
  }

  /** The tuple as a bolt in another worker receives it. */
  public Tuple tuple() {
    return delivery.tuple();
  }

  /** The inputs that it is anchored to: the same objects that its sender got. */
  public List<Tuple> anchors() {
    return delivery.anchors();
  }

  /**
   * The receiving task: the one that {@code emitDirect} named or the grouping chose. A {@link
   * BoltHarness} chooses the consumer's first.
   */
  public int task() {
    return delivery.task();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Emit that && delivery.equals(that.delivery);
  }

  @Override
  public int hashCode() {
    return delivery.hashCode();
  }

  @Override
  public String toString() {
    return "%s on stream '%s'".formatted(TupleText.of(tuple()), tuple().getSourceStreamId());
  }
}
