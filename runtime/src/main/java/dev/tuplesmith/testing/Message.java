package dev.tuplesmith.testing;

import dev.tuplesmith.internal.harness.SpoutMessage;
import dev.tuplesmith.internal.harness.watch.TupleText;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/** One emit of a spout that Storm tracks. A replay is another message, with the same id. */
public final class Message {
  private final SpoutMessage message;

  Message(SpoutMessage message) {
    this.message = message;
  }

  /** What was emitted, with its spout and its stream. */
  public Tuple tuple() {
    return message.tuple();
  }

  /** The spout's message id. The messages of a replaced spout have the ids 1L, 2L and so on. */
  public Object id() {
    return message.id();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Message that && message == that.message;
  }

  @Override
  public int hashCode() {
    return message.hashCode();
  }

  @Override
  public String toString() {
    return "%s from '%s', with the id %s"
        .formatted(TupleText.of(tuple()), tuple().getSourceComponent(), id());
  }
}
