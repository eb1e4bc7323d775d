package dev.tuplesmith.internal.harness;

import org.apache.storm.tuple.Tuple;

/** One emit of a spout with a message id. A replay is another, with the same id. */
public final class SpoutMessage {
  /** What the spout has been told of a message. */
  public enum Fate {
    PENDING,
    ACKED,
    FAILED
  }

  private final Tuple tuple;
  private final Object id;

  /** Of its tree of tuples, if an acker follows it by itself. */
  long root;

  SpoutMessage(Tuple tuple, Object id) {
    this.tuple = tuple;
    this.id = id;
  }

  public Tuple tuple() {
    return tuple;
  }

  public Object id() {
    return id;
  }
}
